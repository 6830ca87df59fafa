// Small graphs in which each object is reached many times.
using System;

class Cell
{
    public Cell a, b, c, d, e, f;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Cell[][] meshes = new Cell[12][];

    static void Main()
    {
        for (int round = 0; round < 600; round++)
        {
            Cell[] cells = new Cell[4000];
            for (int i = 0; i < cells.Length; i++)
            {
                Cell cell = new Cell();
                cells[i] = cell;
                cell.a = cells[Next(i + 1)];
                cell.b = cells[Next(i + 1)];
                cell.c = cells[i / 2];
                cell.d = cell.a.c;
            }
            meshes[Next(meshes.Length)] = cells;
        }
    }
}
