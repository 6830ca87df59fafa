using System;

class Adder
{
    public int start = 5;
    public virtual int Add(int n) => start + n;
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
        Console.WriteLine(new Adder().Add(Churn()));  // expect: 7
    }
}
