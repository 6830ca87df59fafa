// A persistent search tree: each insertion copies one path, so most nodes die young and some very old.
using System;

class Node
{
    public readonly int Key;
    public readonly Node Left, Right;

    public Node(int key, Node left, Node right) { Key = key; Left = left; Right = right; }
}

class Program
{
    static Node Insert(Node node, int key)
    {
        if (node == null)
            return new Node(key, null, null);
        if (key < node.Key)
            return new Node(node.Key, Insert(node.Left, key), node.Right);
        return key > node.Key ? new Node(node.Key, node.Left, Insert(node.Right, key)) : node;
    }

    static int Size(Node node) { return node == null ? 0 : Size(node.Left) + 1 + Size(node.Right); }

    static void Main()
    {
        Node root = null;
        uint state = 1;
        for (int i = 0; i < 700000; i++)
        {
            state = state * 1664525 + 1013904223;
            root = Insert(root, (int)(state >> 12));
        }
        Console.WriteLine(Size(root));
    }
}
