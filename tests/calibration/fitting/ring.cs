// Small objects that are stored in turn in one long array, and so are traced in address order.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static Node[] ring = new Node[200000];

    static void Main()
    {
        for (int i = 0; i < 6000000; i++)
            ring[i % ring.Length] = new Node();
    }
}
