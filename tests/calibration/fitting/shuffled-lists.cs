// Lists that are linked in random order, so that each step of a trace waits for memory.
using System;

class Link
{
    public Link next;
    public long key, value;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Link[] lists = new Link[4];

    static Link Shuffled(int length)
    {
        Link[] links = new Link[length];
        for (int i = 0; i < length; i++)
        {
            int other = Next(i + 1);
            links[i] = links[other];
            links[other] = new Link();
        }
        for (int i = 1; i < length; i++)
            links[i - 1].next = links[i];
        return links[0];
    }

    static void Main()
    {
        for (int i = 0; i < 70; i++)
            lists[i % lists.Length] = Shuffled(20000 + Next(60000));
    }
}
