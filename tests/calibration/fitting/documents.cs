// Trees of uneven shape with text at their leaves, of which some are kept for a while.
using System;

class Element
{
    public Element[] children;
    public char[] text;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Element[] open = new Element[250];

    static Element Parse(int depth)
    {
        Element element = new Element();
        if (depth == 0 || Next(5) == 0)
        {
            element.text = new char[4 + Next(60)];
            return element;
        }
        element.children = new Element[1 + Next(6)];
        for (int i = 0; i < element.children.Length; i++)
            element.children[i] = Parse(depth - 1);
        return element;
    }

    static void Main()
    {
        for (int i = 0; i < 14000; i++)
        {
            Element document = Parse(5);
            if (Next(4) == 0)
                open[Next(open.Length)] = document;
        }
    }
}
