// Actors whose mailboxes fill unevenly, and are emptied in turn.
using System;

class Letter
{
    public char[] text;
    public Letter next;
}

class Mailbox
{
    public Letter newest;
    public int[] summary;

    public void Post(Letter letter)
    {
        letter.next = newest;
        newest = letter;
    }

    public int Drain()
    {
        summary = new int[24];
        for (Letter letter = newest; letter != null; letter = letter.next)
            summary[letter.text.Length % 24]++;
        newest = null;
        return summary[7];
    }
}

class Program
{
    static long state = 2027;

    static int Pick(int bound)
    {
        state = (state * 16807) % 2147483647;
        return (int)(state % bound);
    }

    static Mailbox[] actors = new Mailbox[5000];

    static void Main()
    {
        for (int i = 0; i < actors.Length; i++)
            actors[i] = new Mailbox();
        long total = 0;
        for (int i = 0; i < 4000000; i++)
        {
            Letter letter = new Letter();
            letter.text = new char[16 + Pick(90)];
            int to = Pick(4) == 0 ? Pick(actors.Length) : Pick(20);
            actors[to].Post(letter);
            if (i % 10 == 0)
                total += actors[i % 40 == 0 ? i / 40 % actors.Length : Pick(20)].Drain();
        }
        Console.WriteLine(total);
    }
}
