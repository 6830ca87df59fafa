using System;

class Phoenix
{
    public static Phoenix risen;
    public static int deaths;
    public int[] feathers = { 1, 2, 3 };

    ~Phoenix()
    {
        deaths++;
        risen = this;
    }
}

class Program
{
    static WeakReference plain, tracking;

    // Mono scans the stack conservatively, so the object is handled only far down it.
    static void Act(int depth, int act)
    {
        if (depth > 0)
        {
            Act(depth - 1, act);
        }
        else if (act == 0)
        {
            var phoenix = new Phoenix();
            plain = new WeakReference(phoenix);
            tracking = new WeakReference(phoenix, true);
            GC.KeepAlive(phoenix);
        }
        else
        {
            Console.WriteLine("{0} {1}", tracking.Target == Phoenix.risen, Phoenix.risen.feathers[2]);
            if (act == 1)
                GC.ReRegisterForFinalize(Phoenix.risen);
            Phoenix.risen = null;
        }
    }

    static void Main()
    {
        for (int act = 0; act < 3; act++)
        {
            Act(100, act);
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Console.WriteLine("{0} {1} {2}", Phoenix.deaths, plain.IsAlive, tracking.IsAlive);
        }
    }
}
// expect: 1 False True
// expect: True 3
// expect: 2 False True
// expect: True 3
// expect: 2 False False
