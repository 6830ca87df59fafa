using System;

class Program
{
    static void Main()
    {
        for (int i = 0, j = 5; i < j; i++, j--)
            Console.Write("{0}{1},", i, j);
        int n = 0;
        while (n < 3)
            Console.Write(n++);
        do
            Console.Write("once");
        while (n < 0);
        for (;;)
            if (++n == 9)
                break;
        Console.WriteLine(n);  // expect: 05,14,23,012once9
    }
}
