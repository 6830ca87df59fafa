// 300 trees of depth 15, each replacing the last.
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
        for (int i = 0; i < 300; i++)
            kept = Grow(15);
    }
}
