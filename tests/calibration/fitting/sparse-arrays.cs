// Arrays of references that are mostly null or old: many slots to scan, and few objects.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Node[][] kept = new Node[5000][];
    static Node shared = new Node();

    static void Main()
    {
        for (int i = 0; i < 600000; i++)
        {
            Node[] row = new Node[100 + Next(100)];
            row[Next(row.Length)] = shared;
            row[Next(row.Length)] = new Node();
            if (i % 3 == 0)
                kept[i / 3 % kept.Length] = row;
        }
    }
}
