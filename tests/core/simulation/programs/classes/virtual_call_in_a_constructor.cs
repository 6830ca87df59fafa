using System;

class Base
{
    public Base() { Show(); }
    public virtual void Show() { }
}

class Derived : Base
{
    int early = 1, late;
    public Derived() { late = 2; }
    public override void Show() { Console.WriteLine(early + " " + late); }
}

class Program
{
    static void Main()
    {
        new Derived().Show();
        // expect: 1 0
        // expect: 1 2
    }
}
