using System;
using System.Globalization;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0:D6} {0:N0} {0:X} {0:E2} {0:F1} {0:G2} {0:#,##0;(#,##0)}", -1234);
        // expect: -001234 -1,234 FFFFFB2E -1.23E+003 -1234.0 -1.2E+03 (1,234)
        Console.WriteLine("{0} {0:F3} {0:N1} {0:P1} {0:R} {0:0.0e+0} {0:000.##}", 2.0 / 3);
        // expect: 0.666666666666667 0.667 0.7 66.7 % 0.66666666666666663 6.7e-1 000.67
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", 1e15, 1e14, 0.0001, 0.00001, 1f / 3, 1e7f, -0.0);
        // expect: 1E+15 100000000000000 0.0001 1E-05 0.3333333 1E+07 0
        Console.WriteLine("{0} {1} {2} {3}", ((sbyte)-1).ToString("X"), ((short)-1).ToString("x"), (-1L).ToString("X"),
                          5u.ToString("00"));  // expect: FF ffff FFFFFFFFFFFFFFFF 05
        Console.WriteLine(1.5.ToString("F2", CultureInfo.InvariantCulture));  // expect: 1.50
    }
}
