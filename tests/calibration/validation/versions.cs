// An immutable map that copies the path to each change, with a few old versions kept.
using System;

class Branch
{
    public Branch[] children;
    public int value;
}

class Program
{
    static long seed = 84;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Branch[] history = new Branch[8];

    static Branch With(Branch branch, int key, int levels)
    {
        Branch copy = new Branch();
        copy.value = key;
        if (levels == 0)
            return copy;
        copy.children = new Branch[4];
        if (branch != null)
            for (int i = 0; i < 4; i++)
                copy.children[i] = branch.children[i];
        copy.children[key % 4] = With(copy.children[key % 4], key / 4, levels - 1);
        return copy;
    }

    static void Main()
    {
        Branch map = null;
        long total = 0;
        for (int i = 0; i < 900000; i++)
        {
            map = With(map, Random(65536), 8);
            if (i % 2000 == 0)
                history[i / 2000 % history.Length] = map;
            total += map.value;
        }
        Console.WriteLine(total);
    }
}
