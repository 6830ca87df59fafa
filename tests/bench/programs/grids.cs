// Integer loops over flat and rectangular arrays.
using System;

class Program
{
    static int CountPrimes(int limit)
    {
        var composite = new bool[limit];
        int count = 0;
        for (int n = 2; n < limit; n++)
        {
            if (composite[n])
                continue;
            count++;
            for (long multiple = (long)n * n; multiple < limit; multiple += n)
                composite[multiple] = true;
        }
        return count;
    }

    static int CheapestPath(int size, int seed)
    {
        var cost = new int[size, size];
        for (int row = 1; row < size; row++)
            for (int column = 1; column < size; column++)
                cost[row, column] = Math.Min(cost[row - 1, column], cost[row, column - 1]) + ((row * seed ^ column) & 15);
        return cost[size - 1, size - 1];
    }

    static void Main()
    {
        Console.WriteLine(CountPrimes(10000000));
        int total = 0;
        for (int seed = 1; seed <= 40; seed++)
            total += CheapestPath(500, seed);
        Console.WriteLine(total);
    }
}
