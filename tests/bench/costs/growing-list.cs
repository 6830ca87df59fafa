// A list of 4 million nodes.
class Node
{
    public Node a, b;
}
class Program
{
    static Node kept;
    static void Main()
    {
        for (int i = 0; i < 4000000; i++)
        {
            Node n = new Node();
            n.a = kept;
            kept = n;
        }
    }
}
