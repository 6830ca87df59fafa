// A table of weak references, of which half lose their referents in each full collection.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static WeakReference[] table = new WeakReference[150000];
    static Node[] strong = new Node[75000];

    static void Main()
    {
        for (int round = 0; round < 4; round++)
        {
            for (int i = 0; i < table.Length; i++)
            {
                Node node = new Node();
                strong[i / 2] = node;
                table[i] = new WeakReference(node);
            }
            GC.Collect();
        }
    }
}
