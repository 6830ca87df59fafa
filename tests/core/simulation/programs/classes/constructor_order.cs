using System;

class Base
{
    int a = Program.Say(2);
    public Base(int n) { Program.Say(4); }
}

class Derived : Base
{
    int b = Program.Say(1);
    public Derived() : this(0) { Program.Say(6); }
    Derived(int n) : base(Program.Say(3)) { Program.Say(5); }
}

class Program
{
    public static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static void Main()
    {
        new Derived();
        Console.WriteLine("done");  // expect: 1 3 2 4 5 6 done
    }
}
