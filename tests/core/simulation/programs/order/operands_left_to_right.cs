using System;

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static void Main()
    {
        Console.WriteLine(Say(1) + Say(2) * Say(3));  // expect: 1 2 3 7
        Console.WriteLine(Say(4) > Say(5) | Say(6) > Say(7));  // expect: 4 5 6 7 False
    }
}
