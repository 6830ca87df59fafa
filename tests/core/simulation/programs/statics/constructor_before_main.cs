using System;
// expect: 1 2 constructor

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static int[] table = { Say(1), Say(2) };

    static Program() { Console.WriteLine("constructor"); }

    static void Main()
    {
        Console.WriteLine("main " + table.Length);  // expect: main 2
    }
}
