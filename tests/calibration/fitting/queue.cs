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
            if (i >= 100000)
                head = head.next;
        }
        Console.WriteLine(head.value);
    }
}
