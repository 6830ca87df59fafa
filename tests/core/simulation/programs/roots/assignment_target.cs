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

    static Cell[] cells = { new Cell(1) };

    static Cell Fresh() => cells[0] = new Cell(10);

    static void Main()
    {
        Fresh().next = new Cell(Churn());
        Console.WriteLine(cells[0].next.value);  // expect: 2
        Fresh().value += Churn();
        Console.WriteLine(cells[0].value);  // expect: 12
        var numbers = new int[1];
        numbers[0] += Churn();
        Console.WriteLine(numbers[0]);  // expect: 2
    }
}
