using System;

class Program
{
    static void Main()
    {
        Console.Write(true);
        Console.Write('c');
        Console.Write(-1);
        Console.Write(2u);
        Console.Write(-3L);
        Console.Write(4UL);
        Console.Write(0.5f);
        Console.Write(0.25);
        Console.Write("s");
        Console.Write((object)6);
        Console.Write(new[] { 'x', 'y' });
        Console.Write((string)null);
        Console.Write((object)null);
        Console.WriteLine();  // expect: Truec-12-340.50.25s6xy
        Console.WriteLine((byte)200);  // expect: 200
        Console.WriteLine("{braces} stay without arguments");  // expect: {braces} stay without arguments
        Console.WriteLine("a" + Environment.NewLine + "b");
        // expect: a
        // expect: b
    }
}
