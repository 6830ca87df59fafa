using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3}", 2147483647.GetType(), 2147483648.GetType(), 4294967296.GetType(),
                          9223372036854775808.GetType());
        // expect: System.Int32 System.UInt32 System.Int64 System.UInt64
        Console.WriteLine("{0} {1} {2}", (-2147483648).GetType(), (-9223372036854775808).GetType(),
                          0xFFFFFFFF.GetType());  // expect: System.Int32 System.Int64 System.UInt32
        Console.WriteLine("{0} {1} {2} {3} {4}", 1u.GetType(), 1L.GetType(), 1UL.GetType(), 1f.GetType(), 1d.GetType());
        // expect: System.UInt32 System.Int64 System.UInt64 System.Single System.Double
        Console.WriteLine("{0} {1} {2} {3} {4}", 0x1F, 0b101, 1e3, .5, 2.5e-3f);  // expect: 31 5 1000 0.5 0.0025
    }
}
