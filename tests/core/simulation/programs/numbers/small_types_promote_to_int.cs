using System;

class Program
{
    static void Main()
    {
        byte a = 200, b = 100;
        sbyte c = -128;
        ushort d = 65535;
        char e = 'a';
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", a + b, -c, d * 2, ~a, e + 1, +e);
        // expect: 300 128 131070 -201 98 97
        Console.WriteLine("{0} {1} {2}", (a + b).GetType(), (e + e).GetType(), (a & b).GetType());
        // expect: System.Int32 System.Int32 System.Int32
    }
}
