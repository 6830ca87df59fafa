using System;

class Program
{
    static void Main()
    {
        int[] numbers = { 1 };
        string[] words = { "a" };
        Console.WriteLine("" + numbers + words + new[] { 'c' });  // expect: System.Int32[]System.String[]System.Char[]
        Console.WriteLine(words + "");  // expect: System.String[]
        Console.WriteLine("{0} {1}", numbers, words);  // expect: System.Int32[] System.String[]
        Console.WriteLine("{0}", words);  // expect: a
    }
}
