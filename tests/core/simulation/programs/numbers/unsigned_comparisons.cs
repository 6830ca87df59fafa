using System;

class Program
{
    static void Main()
    {
        uint big = 0x80000000, small = 1;
        ulong huge = ulong.MaxValue;
        Console.WriteLine("{0} {1} {2} {3} {4}", big > small, big <= small, huge > small, huge >= 0x8000000000000000,
                          huge < 5);  // expect: True False True True False
        if (big > 5 && huge > big)
            Console.WriteLine("in a branch too");  // expect: in a branch too
    }
}
