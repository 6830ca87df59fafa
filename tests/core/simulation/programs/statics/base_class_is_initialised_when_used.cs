using System;

class Base
{
    public static int count;
    static Base() { Console.WriteLine("base"); }
}

class Derived : Base
{
    static Derived() { Console.WriteLine("derived"); }
    public static void Touch() { }
}

class Program
{
    static void Main()
    {
        Derived.Touch();  // expect: derived
        Console.WriteLine(Derived.count);
        // expect: base
        // expect: 0
    }
}
