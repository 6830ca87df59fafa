// A tree of a million nodes, collected 30 times.
class Node
{
    public Node a, b;
}
class Program
{
    static Node kept;
    static Node Grow(int depth)
    {
        Node n = new Node();
        if (depth > 0)
        {
            n.a = Grow(depth - 1);
            n.b = Grow(depth - 1);
        }
        return n;
    }
    static void Main()
    {
        kept = Grow(19);
        for (int i = 0; i < 30; i++)
            System.GC.Collect();
    }
}
