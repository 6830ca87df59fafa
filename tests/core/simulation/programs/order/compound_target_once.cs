using System;

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static int[] values = { 10, 20 };

    static int[] Values()
    {
        Console.Write("array ");
        return values;
    }

    static void Main()
    {
        Values()[Say(1)] += Say(5);
        Console.WriteLine(Values()[Say(0)]++);  // expect: array 1 5 array 0 10
        Console.WriteLine(string.Join(" ", values));  // expect: 11 25
    }
}
