// Items that survive five full collections and die in the sixth. Some have a weak reference, and the rest a
// plain object of its size, so the objects to trace are the same however many of them are references.
using System;

class Plain
{
    public long first, second;
}

class Program
{
    const int Weak = 0;

    static Object[] items = new Object[400000];
    static Object[] holders = new Object[400000];

    static void Main()
    {
        for (int i = 0; i < items.Length; i++)
        {
            items[i] = new Object();
            if (i < Weak)
                holders[i] = new WeakReference(items[i]);
            else
                holders[i] = new Plain();
        }
        for (int round = 0; round < 5; round++)
            GC.Collect();
        items = null;
        GC.Collect();
    }
}
