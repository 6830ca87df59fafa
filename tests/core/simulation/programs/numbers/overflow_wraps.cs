using System;

class Program
{
    static void Main()
    {
        int i = int.MaxValue, least = int.MinValue;
        uint u = 0;
        long l = long.MaxValue;
        ulong ul = ulong.MaxValue;
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7} {8}", i + 1, i * i, -least, least - 1, u - 1, l + 1, l * 3,
                          ul + 2, ul * ul);
        // expect: -2147483648 1 -2147483648 2147483647 4294967295 -9223372036854775808 9223372036854775805 1 1
        Console.WriteLine((long)(i + 1) + " " + (ulong)(u - 1) + " " + (i + 1 < i));
        // expect: -2147483648 4294967295 True
    }
}
