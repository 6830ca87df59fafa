using System;

class Program
{
    static void Main()
    {
        int a = 2, b = 3, c = 4;
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", a + b * c, a - b - c, a << b + 1, a | b & c ^ 1, -a * -b,
                          c / a * b, a < b == b < c);  // expect: 14 -5 32 3 6 6 True
        Console.WriteLine("{0} {1} {2} {3}", a > b ? 1 : b > c ? 2 : 3, a == 2 || b == 0 && c == 0, (a) - b,
                          (int)-2.5 * a);  // expect: 3 True -1 -4
    }
}
