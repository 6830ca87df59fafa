// A large old heap that is rarely written to: clean cards, and full collections of dense objects.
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

    static Node[] lists = new Node[1000];
    static long[] last;

    static void Main()
    {
        for (int i = 0; i < 700000; i++)
        {
            Node node = new Node();
            node.left = lists[i / 700];
            lists[i / 700] = node;
        }
        for (int i = 0; i < 5000000; i++)
        {
            last = new long[20];
            if (i % 500 == 0)
                lists[Next(lists.Length)].right = new Node();
            if (i % 1500000 == 0)
                GC.Collect();
        }
    }
}
