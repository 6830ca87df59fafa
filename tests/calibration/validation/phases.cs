// Calm stretches of short-lived garbage between bursts that build a long list and then drop it.
using System;

class Row
{
    public Row next;
    public int[] cells;
}

class Program
{
    static long seed = 29;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Row table, latest;

    static void Main()
    {
        long total = 0;
        for (int round = 0; round < 14; round++)
        {
            int rows = 30000 + Random(110000);
            for (int i = 0; i < rows; i++)
            {
                Row row = new Row();
                row.cells = new int[14];
                row.next = table;
                table = row;
            }
            for (int i = 0; i < 400000; i++)
            {
                if (i == 60000)
                    table = null;
                latest = new Row();
                latest.cells = new int[10 + i % 20];
                total += latest.cells.Length;
            }
        }
        Console.WriteLine(total);
    }
}
