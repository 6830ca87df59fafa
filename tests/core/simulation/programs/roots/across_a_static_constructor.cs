using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

class Late
{
    public static Cell cell = new Cell(Program.Churn());
    static Late() { }
    public static int Add(Cell other) => cell.value + other.value;
}

class Later
{
    public static int number = Program.Churn();
    static Later() { }
}

class Program
{
    public static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static int Sum(Cell cell, int number) => cell.value + number;

    static void Main()
    {
        Console.WriteLine("{0} {1}", Late.Add(new Cell(10)), Sum(new Cell(20), Later.number));  // expect: 12 22
    }
}
