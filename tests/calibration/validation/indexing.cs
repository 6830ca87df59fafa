// An index of growing lists that is filled, flushed and begun again.
using System;

class Postings
{
    public int[] documents = new int[2];
    public int count;
}

class Program
{
    static long seed = 106;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Postings[] index;
    static char[] word;

    static void Add(Postings list, int document)
    {
        if (list.count == list.documents.Length)
        {
            int[] larger = new int[2 * list.count];
            for (int i = 0; i < list.count; i++)
                larger[i] = list.documents[i];
            list.documents = larger;
        }
        list.documents[list.count++] = document;
    }

    static void Main()
    {
        long total = 0;
        for (int segment = 0; segment < 12; segment++)
        {
            index = new Postings[60000];
            for (int i = 0; i < 400000; i++)
            {
                int term = Random(1 + Random(index.Length));
                word = new char[20 + term % 60];
                if (index[term] == null)
                    index[term] = new Postings();
                Add(index[term], i);
                total += word.Length;
            }
        }
        Console.WriteLine(total);
    }
}
