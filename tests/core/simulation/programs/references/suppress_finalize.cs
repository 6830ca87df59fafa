using System;

class Counted
{
    public static int sum;
    readonly int value;

    public Counted(int value) { this.value = value; }
    public Counted Copy() => (Counted)MemberwiseClone();
    ~Counted() { sum += value; }
}

class Program
{
    static WeakReference suppressed;

    // Mono scans the stack conservatively, so objects that must die are made far down it.
    static void Make(int depth)
    {
        if (depth > 0)
        {
            Make(depth - 1);
            return;
        }
        var many = new Counted[100];
        for (int i = 0; i < many.Length; i++)
            many[i] = new Counted(1);
        for (int i = 0; i < many.Length; i += 2)
            GC.SuppressFinalize(many[i]);
        GC.SuppressFinalize(many[0]);
        suppressed = new WeakReference(many[0], true);
        GC.KeepAlive(many);

        var once = new Counted(1000);
        GC.ReRegisterForFinalize(once);
        GC.SuppressFinalize(once);
        GC.ReRegisterForFinalize(once);
        GC.ReRegisterForFinalize(once);
        new Counted(10000).Copy();
    }

    static void Main()
    {
        Make(100);
        GC.SuppressFinalize("no destructor");
        GC.ReRegisterForFinalize(new int[1]);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine("{0} {1}", Counted.sum, suppressed.IsAlive);  // expect: 21050 False
        try { GC.ReRegisterForFinalize(null); }
        catch (ArgumentNullException e) { Console.WriteLine(e.ParamName); }  // expect: obj
    }
}
