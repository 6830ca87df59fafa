using System;

class Program
{
    static void Main()
    {
        foreach (char c in "abz")
        {
            switch (c)
            {
                case 'a':
                    Console.Write("a");
                    goto case 'b';
                case 'b':
                    Console.Write("b");
                    goto default;
                default:
                    Console.WriteLine("!");
                    break;
            }
        }
        // expect: ab!
        // expect: b!
        // expect: !
    }
}
