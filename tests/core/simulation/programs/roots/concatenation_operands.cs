using System;

class Chatty
{
    public override string ToString() => new string('c', Program.Churn());
}

class Program
{
    public static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static void Main()
    {
        Console.WriteLine(new string('a', 2) + new Chatty() + 1 + new Chatty() + new string('b', Churn()));
        // expect: aacc1ccbb
        Console.WriteLine("{0} {1} {2} {3}", new Chatty(), new string('d', 2), new Chatty(), 4.5);
        // expect: cc dd cc 4.5
    }
}
