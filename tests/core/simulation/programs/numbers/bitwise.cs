using System;

class Program
{
    static void Main()
    {
        int a = 0x0F0F, b = -256;
        uint u = 0xF0000000;
        long l = 1L << 40;
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", a & b, a | b, a ^ b, ~a, ~u, ~l, l | (uint)b, l & b);
        // expect: 3840 -241 -4081 -3856 268435455 -1099511627777 1103806594816 1099511627776
        bool yes = true, no = false;
        Console.WriteLine("{0} {1} {2} {3} {4}", yes & no, yes | no, yes ^ yes, !yes, yes != no);
        // expect: False True False False True
    }
}
