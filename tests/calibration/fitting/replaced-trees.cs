// Full binary trees, of which the last three are alive.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static Node[] kept = new Node[3];

    static Node Build(int depth)
    {
        Node node = new Node();
        if (depth > 0)
        {
            node.left = Build(depth - 1);
            node.right = Build(depth - 1);
        }
        return node;
    }

    static void Main()
    {
        for (int i = 0; i < 500; i++)
            kept[i % kept.Length] = Build(13);
    }
}
