// Small objects that die at once: the cost of an allocation, and of a pause with nothing to do.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static Node last;

    static void Main()
    {
        for (int i = 0; i < 20000000; i++)
            last = new Node();
    }
}
