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

    static void Main()
    {
        Cell forCatch = new Cell(1), forFinally = new Cell(2);
        try
        {
            Churn();
            throw new Exception(new string('e', Churn()));
        }
        catch (Exception e)
        {
            Churn();
            Console.WriteLine("{0} {1}", forCatch.value, e.Message);  // expect: 1 ee
        }
        finally
        {
            Churn();
            Console.WriteLine(forFinally.value);  // expect: 2
        }
    }
}
