// Garbage, and a ledger that only grows.
using System;

class Posting
{
    public long amount;
    public char[] memo;
    public Posting previous;
}

class Program
{
    static long seed = 62;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Posting[] accounts = new Posting[500];
    static Posting draft;

    static void Main()
    {
        long total = 0;
        for (int i = 0; i < 6000000; i++)
        {
            draft = new Posting();
            draft.amount = i;
            draft.memo = new char[10 + Random(80)];
            total += draft.memo.Length;
            if (i % 50 == 0)
            {
                int account = Random(accounts.Length);
                draft.previous = accounts[account];
                accounts[account] = draft;
            }
        }
        Console.WriteLine(total);
    }
}
