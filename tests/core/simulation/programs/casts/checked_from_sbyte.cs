using System;

class Program
{
    static object Cast(sbyte x, int target)
    {
        checked
        {
            switch (target)
            {
                case 0: return (byte)x;
                case 1: return (short)x;
                case 2: return (ushort)x;
                case 3: return (int)(char)x;
                case 4: return (int)x;
                case 5: return (uint)x;
                case 6: return (long)x;
                default: return (ulong)x;
            }
        }
    }

    static void Main()
    {
        foreach (sbyte x in new sbyte[] { -1, 127 })
        {
            for (int target = 0; target < 8; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: overflow;-1;overflow;overflow;-1;overflow;-1;overflow;
        // expect: 127;127;127;127;127;127;127;127;
    }
}
