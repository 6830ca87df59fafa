// Stores of young objects into an old array, which take the long way through G1's barrier.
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
        GC.Collect();
        Node young = new Node();
        for (int i = 0; i < 20000000; i++)
            nodes[i & 1023] = young;
    }
}
