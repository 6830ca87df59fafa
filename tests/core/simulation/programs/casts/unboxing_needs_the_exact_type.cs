using System;

enum Level { Low, High }

class Program
{
    static void Main()
    {
        object number = 1, level = Level.High, nothing = null;
        Console.WriteLine("{0} {1} {2} {3} {4}", (int)number, (Level)number, (int)level, number is Level, level is int);
        // expect: 1 High 1 False False
        try { Console.WriteLine((long)number); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: InvalidCastException
        try { Console.WriteLine((uint)number); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: InvalidCastException
        try { Console.WriteLine((int)nothing); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
    }
}
