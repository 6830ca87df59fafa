using System;

class Program
{
    static object Cast(ulong x, int target)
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
                default: return (long)x;
            }
        }
    }

    static void Main()
    {
        foreach (ulong x in new ulong[] { 1, 4294967295, 0x7fffffffffffffff, 0x8000000000000000 })
        {
            for (int target = 0; target < 8; target++)
            {
                try { Console.Write("{0};", Cast(x, target)); }
                catch (OverflowException) { Console.Write("overflow;"); }
            }
            Console.WriteLine();
        }
        // expect: 1;1;1;1;1;1;1;1;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;4294967295;4294967295;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;9223372036854775807;
        // expect: overflow;overflow;overflow;overflow;overflow;overflow;overflow;overflow;
    }
}
