using System;

class Program
{
    static object Cast(long x, int target)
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
                default: return (ulong)x;
            }
        }
    }

    static void Main()
    {
        foreach (long x in new long[] { -2147483649, -2147483648, 0, 2147483648, 4294967296 })
        {
            for (int target = 0; target < 8; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;
        // expect: overflow;overflow;overflow;overflow;overflow;-2147483648;overflow;overflow;
        // expect: 0;0;0;0;0;0;0;0;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;2147483648;2147483648;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;4294967296;
    }
}
