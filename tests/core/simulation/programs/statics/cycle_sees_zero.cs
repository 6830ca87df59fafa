using System;

class A { public static int x = B.y + 1; static A() { } }
class B { public static int y = A.x + 10; static B() { } }

class Program
{
    static void Main()
    {
        Console.WriteLine(A.x);  // expect: 11
        Console.WriteLine(B.y);  // expect: 10
    }
}
