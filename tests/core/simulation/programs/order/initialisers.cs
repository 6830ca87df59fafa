using System;

class Pair { public int a, b; }

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static void Main()
    {
        var pair = new Pair { b = Say(1), a = Say(2) };
        var grid = new int[Say(3), Say(4)];
        int[] row = { Say(5), Say(6) };
        Console.WriteLine("{0} {1} {2}", pair.a, grid.Length, row[1]);  // expect: 1 2 3 4 5 6 2 12 6
    }
}
