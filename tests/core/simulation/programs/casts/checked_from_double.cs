using System;

class Program
{
    static object Cast(double x, int target)
    {
        checked
        {
            switch (target)
            {
                case 0: return (sbyte)x;
                case 1: return (byte)x;
                case 2: return (short)x;
                case 3: return (ushort)x;
                case 4: return (int)(char)x;
                case 5: return (int)x;
                case 6: return (uint)x;
                case 7: return (long)x;
                default: return (ulong)x;
            }
        }
    }

    static void Main()
    {
        foreach (double x in new double[] { -0.9, -1, 255.9, 2147483647.5, 2147483648, 5e9, 1e19, 2e19, double.NaN })
        {
            for (int target = 0; target < 9; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: 0;0;0;0;0;0;0;0;0;
        // expect: -1;overflow;-1;overflow;overflow;-1;overflow;-1;overflow;
        // expect: overflow;255;255;255;255;255;255;255;255;
        // expect: overflow;overflow;overflow;overflow;overflow;2147483647;2147483647;2147483647;2147483647;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;2147483648;2147483648;2147483648;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;5000000000;5000000000;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;10000000000000000000;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;
    }
}
