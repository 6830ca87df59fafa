using System;

class Program
{
    static void Main()
    {
        int i = -1;
        uint u = 1;
        long l = 1;
        ulong ul = 1;
        float f = 1;
        Console.WriteLine("{0} {1} {2} {3}", (i + u).GetType(), (u + 1).GetType(), (-u).GetType(), (ul + 1).GetType());
        // expect: System.Int64 System.UInt32 System.Int64 System.UInt64
        Console.WriteLine("{0} {1} {2}", (l + f).GetType(), (f + 1.0).GetType(), (true ? i : l).GetType());
        // expect: System.Single System.Double System.Int64
        Console.WriteLine("{0} {1} {2} {3}", i < u, u - 2, i * u, ul - 2);
        // expect: True 4294967295 -1 18446744073709551615
    }
}
