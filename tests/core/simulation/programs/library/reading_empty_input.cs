using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(Console.ReadLine() == null);  // expect: True
        Console.WriteLine(Console.Read());  // expect: -1
        Console.ReadKey();
        GC.Collect(2, GCCollectionMode.Forced);
        throw new Exception("outer", new FormatException("inner"));
        // expect exit: 1
        // expect error: outer ---> System.FormatException: inner
    }
}
