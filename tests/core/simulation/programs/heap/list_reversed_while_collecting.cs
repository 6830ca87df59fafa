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
        Cell list = null, reversed = null;
        for (int i = 0; i < 9; i++)
            list = new Cell(i) { next = list };
        while (list != null)
        {
            Cell rest = list.next;
            list.next = reversed;
            reversed = list;
            list = rest;
            Churn();
        }
        for (Cell cell = reversed; cell != null; cell = cell.next)
            Console.Write(cell.value);
        Console.WriteLine();  // expect: 012345678
    }
}
