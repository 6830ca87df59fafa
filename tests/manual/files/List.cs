class Node { public Node next; }

class Program
{
    static void Main()
    {
        Node list = null;
        for (int i = 0; i < 5; i++)
        {
            list = new Node { next = list };
        }
        Node second = list.next;
        second.next = second.next.next;
        System.GC.Collect();
    }
}
