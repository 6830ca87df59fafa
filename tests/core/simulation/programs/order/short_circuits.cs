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
        Console.WriteLine(Say(0) == 1 && Say(1) == 1);  // expect: 0 False
        Console.WriteLine(Say(2) == 2 || Say(3) == 3);  // expect: 2 True
        Console.WriteLine(Say(4) == 0 ? Say(5) : Say(6));  // expect: 4 6 6
        string known = "known", unknown = null;
        Console.WriteLine(known ?? Say(7).ToString());  // expect: known
        Console.WriteLine(unknown ?? Say(8).ToString());  // expect: 8 8
    }
}
