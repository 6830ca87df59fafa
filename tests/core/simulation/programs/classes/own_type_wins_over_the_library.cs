using System;

class Math { public static string Max(int a, int b) => "mine"; }
class Parser { }
class Formatter { }
class Runtime { }
class TestTimeout { public static string Start() => "mine too"; }

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", Math.Max(1, 2), System.Math.Max(1, 2), TestTimeout.Start(),
                          int.Parse("3"), "abc".LastIndexOf(""));  // expect: mine 2 mine too 3 2
    }
}
