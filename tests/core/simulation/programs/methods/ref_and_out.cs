using System;

class Program
{
    static void Swap(ref int a, ref int b) { int held = a; a = b; b = held; }
    static void Divide(int n, out int half, out bool odd) { half = n / 2; odd = n % 2 == 1; }
    static void Twice(ref int a, ref int b) { a++; b *= 2; }
    static void Forward(ref int a) { Twice(ref a, ref a); }

    static void Main()
    {
        int x = 1, y = 2;
        bool odd;
        Swap(ref x, ref y);
        Console.WriteLine("{0} {1}", x, y);  // expect: 2 1
        Divide(7, out x, out odd);
        Forward(ref x);
        Console.WriteLine("{0} {1}", x, odd);  // expect: 8 True
    }
}
