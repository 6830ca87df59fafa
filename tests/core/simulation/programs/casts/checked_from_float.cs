using System;

class Program
{
    static object Cast(float x, int target)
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
        foreach (float x in new float[] { -128.5f, 65535.5f, 2147483648f, float.PositiveInfinity })
        {
            for (int target = 0; target < 9; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: -128;overflow;-128;overflow;overflow;-128;overflow;-128;overflow;
        // expect: overflow;overflow;overflow;65535;65535;65535;65535;65535;65535;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;2147483648;2147483648;2147483648;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;
    }
}
