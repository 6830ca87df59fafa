// A grid of numbers that is replaced row by row at each step: few objects, and many bytes.
using System;

class Program
{
    static long seed = 95;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static double[][] grid = new double[700][];

    static void Main()
    {
        for (int y = 0; y < grid.Length; y++)
        {
            grid[y] = new double[500];
            grid[y][0] = Random(1000);
        }
        for (int step = 0; step < 250; step++)
        {
            double[][] next = new double[grid.Length][];
            for (int y = 0; y < grid.Length; y++)
            {
                double[] below = grid[(y + 1) % grid.Length];
                next[y] = new double[500];
                for (int x = 0; x < 500; x += 10)
                    next[y][x] = (grid[y][x] + below[(x + 10) % 500]) / 2;
            }
            grid = next;
        }
        Console.WriteLine((long)grid[0][0]);
    }
}
