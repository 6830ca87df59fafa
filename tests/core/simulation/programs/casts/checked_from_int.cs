using System;

class Program
{
    static object Cast(int x, int target)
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
                case 5: return (uint)x;
                case 6: return (long)x;
                default: return (ulong)x;
            }
        }
    }

    static void Main()
    {
        foreach (int x in new int[] { -32769, -129, -1, 127, 128, 256, 32768, 65536 })
        {
            for (int target = 0; target < 8; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;-32769;overflow;
        // expect: overflow;overflow;-129;overflow;overflow;overflow;-129;overflow;
        // expect: -1;overflow;-1;overflow;overflow;overflow;-1;overflow;
        // expect: 127;127;127;127;127;127;127;127;
        // expect: overflow;128;128;128;128;128;128;128;
        // expect: overflow;overflow;256;256;256;256;256;256;
        // expect: overflow;overflow;overflow;32768;32768;32768;32768;32768;
        // expect: overflow;overflow;overflow;overflow;overflow;65536;65536;65536;
    }
}
