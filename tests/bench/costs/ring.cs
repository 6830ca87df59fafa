// 10 million nodes through 200,000 slots.
class Node
{
    public Node a, b;
}
class Program
{
    static void Main()
    {
        object[] ring = new object[200000];
        for (int i = 0; i < 10000000; i++)
            ring[i % 200000] = new Node();
    }
}
