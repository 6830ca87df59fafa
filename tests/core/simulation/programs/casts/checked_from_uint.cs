using System;

class Program
{
    static object Cast(uint x, int target)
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
                case 6: return (long)x;
                default: return (ulong)x;
            }
        }
    }

    static void Main()
    {
        foreach (uint x in new uint[] { 127, 255, 65535, 0x7fffffff, 0x80000000 })
        {
            for (int target = 0; target < 8; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: 127;127;127;127;127;127;127;127;
        // expect: overflow;255;255;255;255;255;255;255;
        // expect: overflow;overflow;overflow;65535;65535;65535;65535;65535;
        // expect: overflow;overflow;overflow;overflow;overflow;2147483647;2147483647;2147483647;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;2147483648;2147483648;
    }
}
