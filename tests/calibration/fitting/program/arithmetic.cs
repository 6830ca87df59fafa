// Recursion and loops over an array, with almost no allocation.
using System;

class Program
{
    static int Routes(int across, int down)
    {
        if (across == 0 || down == 0)
            return 1;
        return Routes(across - 1, down) + Routes(across, down - 1);
    }

    static void Main()
    {
        long total = Routes(14, 13);
        int[] cost = new int[250000];
        for (int seed = 1; seed <= 200; seed++)
            for (int i = 501; i < cost.Length; i++)
                cost[i] = (cost[i - 1] < cost[i - 500] ? cost[i - 1] : cost[i - 500]) + ((i * seed) & 15);
        Console.WriteLine(total + cost[cost.Length - 1]);
    }
}
