// Stores through the write barrier, and little else.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static Node[] nodes = new Node[1024];

    static void Main()
    {
        for (int i = 0; i < nodes.Length; i++)
            nodes[i] = new Node();
        GC.Collect();
        for (int i = 0; i < 40000000; i++)
            nodes[i & 1023].left = nodes[(i + 7) & 1023];
    }
}
