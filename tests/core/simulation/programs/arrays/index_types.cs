using System;

class Program
{
    static void Main()
    {
        int[] a = new int[3L];
        a[(byte)0] = 1;
        a[1u] = 2;
        a[2L] = 3;
        Console.WriteLine("{0} {1} {2}", a[0UL], a['\u0001'], a[2]);  // expect: 1 2 3
        uint huge = uint.MaxValue;
        try { a[huge] = 1; }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: IndexOutOfRangeException
    }
}
