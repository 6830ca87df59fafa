using System;

class Resource : IDisposable
{
    readonly string name;
    public Resource(string name) { this.name = name; }
    public void Dispose() { Console.WriteLine("closed " + name); }
}

class Program
{
    static void Main()
    {
        try
        {
            using (Resource a = new Resource("a"), b = new Resource("b"), none = null)
                throw new Exception("failed");
                // expect: closed b
                // expect: closed a
        }
        catch (Exception e) { Console.WriteLine(e.Message); }  // expect: failed
    }
}
