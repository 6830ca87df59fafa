using System;

class Program
{
    static void Main()
    {
        int seven = 7, two = 2;
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", seven / two, -seven / two, seven / -two, seven % two,
                          -seven % two, seven % -two);  // expect: 3 -3 -3 1 -1 1
        Console.WriteLine("{0} {1} {2} {3}", -seven / 4, -seven % 4, -7L * seven / 8, -7L * seven % 8);
        // expect: -1 -3 -6 -1
        uint u = 0xFFFFFFFE;
        ulong ul = 0xFFFFFFFFFFFFFFFE;
        Console.WriteLine("{0} {1} {2} {3} {4}", u / 3, u % 7, ul / 3, ul % 7, u / 0x80000000);
        // expect: 1431655764 2 6148914691236517204 0 1
    }
}
