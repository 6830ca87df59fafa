using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", sbyte.MinValue, sbyte.MaxValue, byte.MaxValue, short.MinValue,
                          short.MaxValue, ushort.MaxValue);  // expect: -128 127 255 -32768 32767 65535
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", int.MinValue, int.MaxValue, uint.MaxValue, long.MinValue,
                          long.MaxValue, ulong.MaxValue);
        // expect: -2147483648 2147483647 4294967295 -9223372036854775808 9223372036854775807 18446744073709551615
        Console.WriteLine("{0:R} {1:R} {2:R} {3:R}", float.MaxValue, float.Epsilon, double.MinValue, double.Epsilon);
        // expect: 3.40282347E+38 1.401298E-45 -1.7976931348623157E+308 4.94065645841247E-324
        Console.WriteLine("{0} {1} {2} {3}", double.IsNaN(0.0 / 0), double.IsNaN(1), float.IsInfinity(-1f / 0),
                          double.IsPositiveInfinity(-1.0 / 0));  // expect: True False True False
    }
}
