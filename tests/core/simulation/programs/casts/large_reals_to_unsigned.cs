using System;

class Program
{
    static void Main()
    {
        double big = 1.5e19, medium = 4e9;
        Console.WriteLine("{0} {1} {2} {3} {4}", (ulong)big, (uint)medium, (ulong)(float)big, (uint)(float)medium,
                          (long)-medium);
        // expect: 15000000000000000000 4000000000 15000000520515485696 4000000000 -4000000000
        double huge = 1e300, tiny = 1e-300;
        Console.WriteLine("{0} {1}", (float)huge, (float)tiny);  // expect: Infinity 0
    }
}
