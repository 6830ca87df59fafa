class Node { public Node next; }

class Program
{
    static void Main()
    {
        Node a = new Node();
        Node b = new Node();
        a.next = b;
        b.next = a;
        a = null;
        b = null;
        System.GC.Collect();
    }
}
