// 100 million reference stores.
class Node
{
    public Node a, b;
}
class Program
{
    static void Main()
    {
        Node[] ring = new Node[1000];
        System.GC.Collect();
        Node a = new Node();
        for (int round = 0; round < 100000; round++)
            for (int i = 0; i < 1000; i++)
                ring[i] = a;
    }
}
