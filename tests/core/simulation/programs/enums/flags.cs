using System;

[Flags]
enum Access { None = 0, Read = 1, Write = 2, Both = 3, Run = 8 }

class Program
{
    static void Main()
    {
        Access a = Access.Read | Access.Run;
        Console.WriteLine(a);  // expect: Read, Run
        a |= Access.Write;
        Console.WriteLine(a);  // expect: Both, Run
        Console.WriteLine("{0} {1} {2} {3} {4}", a & ~Access.Both, a ^ a, (Access)4, (Access)5, (a & Access.Run) != 0);
        // expect: Run None 4 5 True
        Console.WriteLine("{0} {1}", a.HasFlag(Access.Both), Access.Read.HasFlag(Access.Both));  // expect: True False
    }
}
