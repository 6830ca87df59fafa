// Objects that outlive a small nursery but not a large one, and are copied between survivor spaces.
using System;

class Order
{
    public Order previous;
    public long[] lines;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Order[] recent = new Order[1500];

    static void Main()
    {
        for (int i = 0; i < 6000000; i++)
        {
            Order order = new Order();
            order.lines = new long[1 + Next(10)];
            int slot = Next(recent.Length);
            if (i % 3 > 0)
                order.previous = recent[slot];
            recent[slot] = order;
        }
    }
}
