// An old graph with edges at random, beside arrays that live long enough to cause full collections.
using System;

class Knot
{
    public Knot a, b, c;
    public long weight;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Knot[] knots = new Knot[200000];
    static long[][] passing = new long[6000][];

    static void Main()
    {
        for (int i = 0; i < knots.Length; i++)
            knots[i] = new Knot();
        for (int i = 0; i < knots.Length; i++)
        {
            knots[i].a = knots[Next(knots.Length)];
            knots[i].b = knots[Next(knots.Length)];
        }
        for (int i = 0; i < 300000; i++)
        {
            passing[i % passing.Length] = new long[100];
            knots[Next(knots.Length)].c = knots[Next(knots.Length)];
        }
    }
}
