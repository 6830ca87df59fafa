// Lines of text that are copied as they are edited, with a bounded history of the old ones.
using System;

class Edit
{
    public Edit earlier;
    public char[] before;
    public int line;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static char[][] lines = new char[30000][];
    static Edit[] histories = new Edit[16];
    static char[] drawn;

    static void Main()
    {
        int cursor = 0;
        for (int i = 0; i < 900000; i++)
        {
            cursor = Next(20) == 0 ? Next(lines.Length) : (cursor + Next(3)) % lines.Length;
            Edit edit = new Edit();
            edit.line = cursor;
            edit.before = lines[cursor];
            int history = i / 2500 % histories.Length;
            edit.earlier = i % 2500 == 0 ? null : histories[history];
            histories[history] = edit;
            lines[cursor] = new char[10 + Next(70)];
            for (int row = 0; row < 3; row++)
                drawn = new char[80];
        }
        Console.WriteLine(cursor);
    }
}
