using System;

class Named : WeakReference
{
    public string name = "named " + 1;
    public Named(object target) : base(target) { }
    public Named Copy() => (Named)MemberwiseClone();
}

class Program
{
    static object held = new object();
    static WeakReference toHeld, toDead, toLiteral;
    static Named named;

    // Mono scans the stack conservatively, so objects that must die are made far down it.
    static void Make(int depth)
    {
        if (depth > 0)
        {
            Make(depth - 1);
            return;
        }
        toHeld = new WeakReference(held);
        toDead = new WeakReference(new int[3]);
        toLiteral = new WeakReference("literal", true);
        named = new Named(new object()).Copy();
    }

    static void Main()
    {
        Make(100);
        GC.Collect();
        Console.WriteLine("{0} {1}", toHeld.IsAlive, toHeld.Target == held);  // expect: True True
        Console.WriteLine("{0} {1}", toDead.IsAlive, toDead.Target == null);  // expect: False True
        Console.WriteLine("{0} {1}", toLiteral.Target, toLiteral.TrackResurrection);  // expect: literal True
        Console.WriteLine("{0} {1}", named.IsAlive, named.name);  // expect: False named 1

        held = new int[5];
        toDead.Target = held;
        GC.Collect(0);
        Console.WriteLine("{0} {1}", toDead.Target == held, toDead.TrackResurrection);  // expect: True False
        Console.WriteLine(new WeakReference(null).IsAlive);  // expect: False
    }
}
