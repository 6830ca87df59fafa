using System;
using GcLab;

class Mortal
{
    ~Mortal() { }
}

class Tagged : PhantomReference
{
    public readonly string tag;
    public Tagged(object target, ReferenceQueue queue, string tag) : base(target, queue) { this.tag = tag; }
}

class Program
{
    static ReferenceQueue queue = new ReferenceQueue();
    static object held = new object();
    static Reference soft, weak, phantom, alive, clearedByHand;

    static void Make()
    {
        var mortal = new Mortal();
        soft = new SoftReference(new[] { 5 }, queue);
        weak = new QueuedWeakReference(mortal, queue);
        phantom = new Tagged(mortal, queue, "mortal");
        alive = new PhantomReference(held, queue);
        clearedByHand = new QueuedWeakReference(mortal, queue);
        clearedByHand.Clear();
        new QueuedWeakReference(mortal, queue);  // Unreachable itself, so nobody hears of it.
        GC.Collect();
        GC.KeepAlive(mortal);
    }

    static void Main()
    {
        Make();
        GC.Collect();
        Console.WriteLine("{0} {1} {2}", queue.Poll() == weak, queue.Poll() == null, phantom.IsCleared);  // expect: True True False
        GC.WaitForPendingFinalizers();
        GC.Collect();
        Console.WriteLine("{0} {1}", ((Tagged)queue.Poll()).tag, queue.Poll() == null);  // expect: mortal True
        Console.WriteLine("{0} {1} {2}", ((int[])soft.Target)[0], alive.IsCleared, alive.Target == null);  // expect: 5 False True
    }
}
