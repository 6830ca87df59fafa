// A table of weak references that all keep their referents, through many full collections.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static WeakReference[] table = new WeakReference[100000];
    static Node[] strong = new Node[100000];

    static void Main()
    {
        for (int i = 0; i < table.Length; i++)
        {
            Node node = new Node();
            strong[i] = node;
            table[i] = new WeakReference(node);
        }
        for (int round = 0; round < 12; round++)
            GC.Collect();
    }
}
