using System;

class Program
{
    static void Main()
    {
        object number = 2.5, day = MidpointRounding.ToEven;
        long before = GC.GetTotalMemory(true);
        int collections = GC.CollectionCount(0);
        Console.Write(-1);
        Console.Write('c');
        Console.Write(true);
        Console.WriteLine(0.5f);  // expect: -1cTrue0.5
        Console.WriteLine("{0,6:F2} {1} {2}", number, "text", day);  // expect:   2.50 text ToEven
        Console.WriteLine(GC.GetTotalMemory(false) - before);  // expect: 0
        Console.WriteLine(GC.CollectionCount(0) - collections);  // expect: 0
        GC.KeepAlive(number);
        GC.KeepAlive(day);
    }
}
