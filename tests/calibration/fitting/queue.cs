// A linked queue of small nodes. A dead node that was promoted keeps all those behind it alive.
using System;

class Link
{
    public Link next;
    public int value;
}

class Program
{
    static Link head, tail;

    static void Start()
    {
        head = new Link();
        tail = head;
    }

    static void Add(int value)
    {
        tail.next = new Link();
        tail = tail.next;
        tail.value = value;
    }

    static void Main()
    {
        Start();
        for (int i = 0; i < 7000000; i++)
        {
            Add(i);
            if (i < 100000)
                continue;
            Link gone = head;
            head = head.next;
            // Otherwise one stale word in Mono's stack could keep the whole queue.
            if (i % 1000000 == 100000)
                gone.next = null;
        }
        Console.WriteLine(head.value);
    }
}
