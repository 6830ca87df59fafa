using System;

class Cell
{
    public int value;
    public Cell next;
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
        Cell a = new Cell(1), b = new Cell(2);
        a.next = b;
        b.next = a;
        Cell[] both = { a, a };
        a = b = null;
        Churn();
        GC.Collect();
        Console.WriteLine("{0} {1} {2}", both[0] == both[1], both[0].next.next == both[1], both[0].next.value);
        // expect: True True 2
    }
}
