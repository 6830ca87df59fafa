using System;

class Program
{
    static string Name(long n)
    {
        switch (n)
        {
            case long.MinValue: return "least";
            case -1:
            case 1: return "unit";
            default: return "other";
            case 0: return "zero";
            case 1L << 40: return "large";
        }
    }

    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", Name(long.MinValue), Name(-1), Name(0), Name(1), Name(2),
                          Name(1L << 40));  // expect: least unit zero unit other large
        for (uint u = uint.MaxValue - 1; u != 2; u++)
        {
            switch (u)
            {
                case uint.MaxValue: Console.Write("top"); break;
                case 0: continue;
            }
            Console.Write('.');
        }
        Console.WriteLine();  // expect: .top..
    }
}
