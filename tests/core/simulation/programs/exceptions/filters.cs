using System;
using System.Collections.Generic;

class Program
{
    static bool Fail(string what) => throw new FormatException(what + 1);

    static void Deep() => throw new InvalidOperationException("first");

    static void Unwanted()
    {
        try { Deep(); }
        catch (Exception e) when (e.Message == "other") { Console.WriteLine("wrong"); }
    }

    static void Again()
    {
        try { Unwanted(); }
        catch (InvalidOperationException)
        {
            try { Fail("other"); } catch (FormatException) { }
            throw;
        }
    }

    static IEnumerable<string> Turns()
    {
        for (int turn = 0; turn < 3; turn++)
        {
            Func<string> said = null;
            try { Deep(); }
            catch (Exception) when (turn == 0) { continue; }
            catch (Exception e) when (turn == 1) { said = () => turn + e.Message; }
            catch (Exception) { break; }
            yield return said();
        }
    }

    static void Main()
    {
        try
        {
            try { Deep(); }
            catch (Exception) when (Fail("second")) { Console.WriteLine("wrong"); }
        }
        catch (FormatException e) { Console.WriteLine(e.Message); }  // expect: second1

        Console.WriteLine(string.Join(",", Turns()));  // expect: 1first

        // Neither a filter nor `throw;` shortens the stack trace.
        Again();
        // expect exit: 1
        // expect error: System.InvalidOperationException: first
        // expect error: at Program.Deep
    }
}
