// A list of a million nodes, collected 30 times.
class Node
{
    public Node a, b;
}
class Program
{
    static Node kept;
    static void Main()
    {
        for (int i = 0; i < 1000000; i++)
        {
            Node n = new Node();
            n.a = kept;
            kept = n;
        }
        for (int i = 0; i < 30; i++)
            System.GC.Collect();
    }
}
