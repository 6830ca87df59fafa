using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", Convert.ToInt32(2.5), Convert.ToInt32(3.5f), Convert.ToInt32("12"),
                          Convert.ToInt32('A'), Convert.ToInt32(true));  // expect: 2 4 12 65 1
        Console.WriteLine("{0} {1} {2} {3} {4}", Convert.ToInt64(-1.5), Convert.ToDouble("1.25"), Convert.ToDouble(3),
                          Convert.ToChar(66), Convert.ToBoolean(2));  // expect: -2 1.25 3 B True
        Console.WriteLine("{0} {1} {2} {3}", Convert.ToString(10, 2), Convert.ToString(-1, 16),
                          Convert.ToInt32("ff", 16), Convert.ToString(1.5));  // expect: 1010 ffffffff 255 1.5
        Console.WriteLine(BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(1.0) + (1L << 52)));
        // expect: 2
        try { Console.WriteLine(Convert.ToByte(256)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: Value was either too large or too small for an unsigned byte.
        try { Console.WriteLine(Convert.ToInt32(1e10)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: Value was either too large or too small for an Int32.
    }
}
