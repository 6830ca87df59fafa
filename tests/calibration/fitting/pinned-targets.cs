// Old objects that point at young ones which only frames hold. Mono pins those, and remembers the slots.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static Node list, last;

    static int Hold(int depth, Node[] held)
    {
        Node pinned = new Node();
        held[depth] = pinned;
        if (depth > 0)
            return Hold(depth - 1, held) + (pinned.left == null ? 1 : 0);
        int count = 0;
        for (Node node = list; node != null; node = node.left)
            node.right = held[count++ % held.Length];
        for (int i = 0; i < 4000000; i++)
            last = new Node();
        return pinned.left == null ? 1 : 0;
    }

    static void Main()
    {
        for (int i = 0; i < 200000; i++)
        {
            Node node = new Node();
            node.left = list;
            list = node;
        }
        GC.Collect();
        Console.WriteLine(Hold(999, new Node[1000]));
    }
}
