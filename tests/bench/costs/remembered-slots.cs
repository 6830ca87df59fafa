// 400,000 old nodes that point at 1,000 pinned ones.
class Node
{
    public Node a, b;
}
class Program
{
    static Node kept, garbage;
    static int HoldPins(int depth, Node[] t)
    {
        Node p = new Node();
        t[depth] = p;
        if (depth > 0)
            return HoldPins(depth - 1, t) + (p.a == null ? 1 : 0);
        int j = 0;
        for (Node n = kept; n != null; n = n.a)
            n.b = t[j++ % t.Length];
        for (int i = 0; i < 5000000; i++)
            garbage = new Node();
        return p.a == null ? 1 : 0;
    }
    static void Main()
    {
        for (int i = 0; i < 400000; i++)
        {
            Node n = new Node();
            n.a = kept;
            kept = n;
        }
        System.GC.Collect();
        HoldPins(999, new Node[1000]);
    }
}
