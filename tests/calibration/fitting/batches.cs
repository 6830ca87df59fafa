// Batches that grow, are used and are dropped, each with a buffer of megabytes.
using System;

class Row
{
    public int[] cells;
    public Row next;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static void Main()
    {
        long total = 0;
        for (int batch = 0; batch < 90; batch++)
        {
            int[] buffer = new int[100000 + Next(1200000)];
            Row rows = null;
            for (int i = Next(90000); i >= 0; i--)
            {
                Row row = new Row();
                row.cells = new int[4 + Next(20)];
                row.next = rows;
                rows = row;
            }
            for (; rows != null; rows = rows.next)
                buffer[rows.cells.Length]++;
            total += buffer[10];
        }
        Console.WriteLine(total);
    }
}
