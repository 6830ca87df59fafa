// A persistent search tree: each insertion copies one path.
using System;

class Node
{
    public int key;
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

    static Node Make(int key, Node left, Node right)
    {
        Node node = new Node();
        node.key = key;
        node.left = left;
        node.right = right;
        return node;
    }

    static Node Insert(Node node, int key)
    {
        if (node == null)
            return Make(key, null, null);
        if (key < node.key)
            return Make(node.key, Insert(node.left, key), node.right);
        return Make(node.key, node.left, key > node.key ? Insert(node.right, key) : node.right);
    }

    static void Main()
    {
        Node root = null;
        for (int i = 0; i < 350000; i++)
            root = Insert(root, Next(150000));
        Console.WriteLine(root.key);
    }
}
