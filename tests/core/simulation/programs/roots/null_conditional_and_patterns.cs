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

    static object Make() => new Cell(4) { next = new Cell(5) };

    static void Main()
    {
        if (Make() is Cell cell && Churn() > 0)
            Console.WriteLine(cell.next?.value.ToString(new string('0', Churn())));  // expect: 05
    }
}
