using System;

class Shelf
{
    public static Shelf last;
    public string text = "old";
    public Shelf() { last = this; }
    public string this[string key] { get { return text; } set { text = key + value; } }
}

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static void Main()
    {
        new Shelf()[new string('k', 2)] += Churn();
        Console.WriteLine(Shelf.last.text);  // expect: kkold2
    }
}
