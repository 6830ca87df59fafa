using System;

class ByField { public static int x = 1; static ByField() { Console.WriteLine("field"); } }
class ByMethod { public static void F() { } static ByMethod() { Console.WriteLine("method"); } }
class ByNew { static ByNew() { Console.WriteLine("new"); } }
class ByConstant { public const int X = 1; static ByConstant() { Console.WriteLine("never"); } }

class Program
{
    static void Main()
    {
        Console.WriteLine(ByConstant.X);  // expect: 1
        Console.WriteLine(ByField.x++);
        // expect: field
        // expect: 1
        ByMethod.F();  // expect: method
        ByMethod.F();
        new ByNew();  // expect: new
        Console.WriteLine(ByField.x);  // expect: 2
    }
}
