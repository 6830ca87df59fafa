using System;

class Cell
{
    public int value;
    public Cell next;
    public Cell(int value) { this.value = value; }
}

class Program
{
    static void Main()
    {
        var cell = new Cell(1);
        Console.WriteLine(cell.value);  // expect: 1
        Console.WriteLine(cell.next.value);
    }
}

// expect exit: 1
// expect error: System.NullReferenceException
// expect error: Object reference not set to an instance of an object
