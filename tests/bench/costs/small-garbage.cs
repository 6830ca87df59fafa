// 10 million nodes, dropped at once.
class Node
{
    public Node a, b;
}
class Program
{
    static Node kept;
    static void Main()
    {
        for (int i = 0; i < 10000000; i++)
            kept = new Node();
    }
}
