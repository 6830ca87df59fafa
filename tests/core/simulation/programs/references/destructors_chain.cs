using System;

class Base
{
    ~Base() { Console.WriteLine("base"); }
}

class Middle : Base { }

class Derived : Middle
{
    int turns = 2;

    ~Derived()
    {
        while (true)
        {
            if (turns-- == 0)
                break;
            Console.WriteLine("derived");
        }
        if (turns < 0)
            return;
        Console.WriteLine("not reached");
    }
}

class Stillborn
{
    public Stillborn() { throw new InvalidOperationException(); }
    ~Stillborn() => Console.WriteLine("stillborn");
}

class Program
{
    // Mono scans the stack conservatively, so objects that must die are made far down it.
    static void Make(int depth, int kind)
    {
        if (depth > 0)
            Make(depth - 1, kind);
        else if (kind == 0)
            new Derived();
        else if (kind == 1)
            new Middle();
        else
            try { new Stillborn(); } catch (InvalidOperationException) { }
    }

    static void Main()
    {
        for (int kind = 0; kind < 3; kind++)
        {
            Make(100, kind);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Console.WriteLine("done");
    }
}
// expect: derived
// expect: derived
// expect: base
// expect: base
// expect: stillborn
// expect: done
