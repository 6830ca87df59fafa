using System;

class Base
{
    ~Base() { GC.KeepAlive(this); }
}

class Faulty : Base
{
    ~Faulty() { throw new InvalidOperationException("cannot close"); }
}

class Program
{
    // Mono scans the stack conservatively, so objects that must die are made far down it.
    static void Make(int depth)
    {
        if (depth > 0)
            Make(depth - 1);
        else
            new Faulty();
    }

    static void Main()
    {
        try
        {
            Make(100);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        catch (Exception)
        {
            Console.WriteLine("not caught here");
        }
    }
}
// Mono exits with 255 when any thread but the main one dies. In gclab, every death gives 1.
// expect exit: 1
// expect error: System.InvalidOperationException
// expect error: cannot close
// expect error: at Faulty.Finalize
