// An order book: a binary heap of offers, of which the best are matched and dropped.
using System;

class Offer
{
    public int price;
    public long[] fills;
    public Offer amends;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Offer[] book = new Offer[90000];
    static int size;
    static Offer quote;

    static void Add(Offer offer)
    {
        int at = size++;
        for (; at > 0 && book[(at - 1) / 2].price > offer.price; at = (at - 1) / 2)
            book[at] = book[(at - 1) / 2];
        book[at] = offer;
    }

    static void DropBest()
    {
        Offer last = book[--size];
        book[size] = null;
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1)
        {
            if (child + 1 < size && book[child + 1].price < book[child].price)
                child++;
            if (book[child].price >= last.price)
                break;
            book[at] = book[child];
            at = child;
        }
        book[at] = last;
    }

    static void Main()
    {
        for (int i = 0; i < 3500000; i++)
        {
            quote = new Offer();
            quote.price = i + Next(1000000);
            quote.fills = new long[2 + Next(14)];
            if (i % 9 > 0)
                continue;
            if (size == book.Length)
                DropBest();
            Add(quote);
        }
        Console.WriteLine(book[0].price);
    }
}
