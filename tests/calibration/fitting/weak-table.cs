// A growing table of weak references, of which half lose their referents.
using System;

class Node
{
    public Node left, right;
}

class Program
{
    static WeakReference[] table = new WeakReference[240000];
    static Node[] strong = new Node[120000];

    static void Main()
    {
        for (int i = 0; i < table.Length; i++)
        {
            Node node = new Node();
            strong[i / 2] = node;
            table[i] = new WeakReference(node);
            if (i % 30000 == 29999)
                GC.Collect();
        }
    }
}
