// A list that only grows, among garbage: all that is promoted goes to fresh memory.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static Node list, last;

    static void Main()
    {
        for (int i = 0; i < 12000000; i++)
        {
            last = new Node();
            if (i % 12 == 0)
            {
                last.left = list;
                list = last;
            }
        }
    }
}
