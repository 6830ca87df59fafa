using System;

class Table
{
    public static readonly int[] values;

    static Table()
    {
        GC.Collect();
        long busy = 0;
        for (int i = 0; i < 3000000; i++)
            busy += i;
        values = new[] { 3 };
    }
}

class Reader
{
    ~Reader() { Console.WriteLine(Table.values[0]); }
}

class Program
{
    static void Drop() { new Reader(); }
    static int Read() { return Table.values[0]; }

    static void Main()
    {
        Drop();
        Console.WriteLine(Read());
        // expect: 3
        // expect: 3
    }
}
