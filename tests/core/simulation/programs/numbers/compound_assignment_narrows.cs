using System;

class Program
{
    static void Main()
    {
        byte b = 250;
        sbyte s = 127;
        short h = -32768;
        char c = 'y';
        b += 10;
        s++;
        h--;
        c++;
        Console.WriteLine("{0} {1} {2} {3}", b, s, h, c);  // expect: 4 -128 32767 z
        b <<= 6;
        s >>= 1;
        h *= 3;
        c -= ' ';
        Console.WriteLine("{0} {1} {2} {3}", b, s, h, c);  // expect: 0 -64 32765 Z
        long l = 100;
        l /= 7; l %= 9; l |= 64; l &= ~1; l ^= 3;
        double d = 0.5;
        d++;
        Console.WriteLine("{0} {1}", l, d);  // expect: 71 1.5
    }
}
