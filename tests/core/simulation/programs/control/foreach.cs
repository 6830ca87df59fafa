using System;

class Program
{
    static void Main()
    {
        int[] numbers = { 1, 2, 3 };
        foreach (long n in numbers)
        {
            numbers = null;
            Console.Write(n);
        }
        foreach (char c in "abc")
            Console.Write(c);
        foreach (var n in new[,] { { 4, 5 }, { 6, 7 } })
            Console.Write(n);
        foreach (string s in new object[] { "x", "y" })
            Console.Write(s);
        Console.WriteLine();  // expect: 123abc4567xy
    }
}
