using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static Cell Result()
    {
        try { return new Cell(3); }
        finally { Churn(); }
    }

    static void Throw()
    {
        try { throw new Exception(new string('x', 3)); }
        finally { Churn(); }
    }

    static void Main()
    {
        Console.WriteLine(Result().value);  // expect: 3
        try { Throw(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }  // expect: Exception: xxx
    }
}
