// Lists in order of arrival that are emptied at random, so that live and dead objects alternate.
using System;

class Letter
{
    public Letter next;
    public char[] text;
}

class Mailbox
{
    public Letter first, last;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Mailbox[] boxes = new Mailbox[4000];

    static void Main()
    {
        for (int i = 0; i < 1800000; i++)
        {
            int index = Next(boxes.Length);
            if (boxes[index] == null || Next(25) == 0)
                boxes[index] = new Mailbox();
            Mailbox box = boxes[index];
            Letter letter = new Letter();
            letter.text = new char[8 + Next(24)];
            if (box.last == null)
                box.first = letter;
            else
                box.last.next = letter;
            box.last = letter;
        }
    }
}
