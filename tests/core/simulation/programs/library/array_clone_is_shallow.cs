using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

class Program
{
    static void Main()
    {
        Cell[] cells = { new Cell(1), new Cell(2) };
        var copy = (Cell[])cells.Clone();
        copy[0].value = 10;
        copy[1] = null;
        var grid = (int[,])new[,] { { 1, 2, 3 }, { 4, 5, 6 } }.Clone();
        Console.WriteLine("{0} {1} {2} {3}", cells[0].value, cells[1].value, grid[1, 0], grid.GetLength(1));
        // expect: 10 2 4 3
    }
}
