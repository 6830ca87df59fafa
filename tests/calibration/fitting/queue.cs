// A linked queue of small nodes. A dead node that was promoted keeps all those behind it alive.
using System;

class Link
{
    public Link next;
    public int value;
}

class Program
{
    static void Main()
    {
        Link head = new Link();
        Link tail = head;
        long total = 0;
        for (int i = 0; i < 7000000; i++)
        {
            tail.next = new Link();
            tail = tail.next;
            tail.value = i;
            if (i >= 100000)
            {
                head = head.next;
                total += head.value;
            }
        }
        Console.WriteLine(total);
    }
}
