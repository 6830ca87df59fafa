using System;

struct Counter
{
    public int count;
    public int Tick() { return ++count; }
}

class Owner
{
    public Counter open;
    public readonly Counter closed;
    public static readonly Counter shared;
    public Counter Property { get { return open; } }
    public Owner() { closed.Tick(); }
}

class Program
{
    static void Main()
    {
        var owner = new Owner();
        Console.WriteLine("{0} {1} {2} {3}", owner.open.Tick(), owner.closed.Tick(), owner.Property.Tick(),
                          Owner.shared.Tick());  // expect: 1 2 2 1
        Console.WriteLine("{0} {1} {2}", owner.open.count, owner.closed.count, Owner.shared.count);  // expect: 1 1 0
    }
}
