// Expression trees that are built and rewritten, with the last few hundred kept.
using System;

class Term
{
    public int value;
    public Term left, right;
}

class Program
{
    static long seed = 51;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Term[] kept = new Term[400];

    static Term Parse(int size)
    {
        Term term = new Term();
        term.value = Random(100);
        if (size > 1)
        {
            int split = 1 + Random(size - 1);
            term.left = Parse(split);
            term.right = Parse(size - split);
        }
        return term;
    }

    static Term Mirror(Term term)
    {
        if (term == null)
            return null;
        Term image = new Term();
        image.value = term.value + 1;
        image.left = Mirror(term.right);
        image.right = Mirror(term.left);
        return image;
    }

    static void Main()
    {
        long total = 0;
        for (int i = 0; i < 5000; i++)
        {
            Term term = Parse(20 + Random(600));
            for (int pass = 0; pass < 5; pass++)
                term = Mirror(term);
            kept[Random(kept.Length)] = term;
            total += term.value;
        }
        Console.WriteLine(total);
    }
}
