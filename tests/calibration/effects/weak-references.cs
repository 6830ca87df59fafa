// Full collections of a heap in which some of the weak references have a referent, and the rest have none.
// The referents stay alive, so the objects to trace are the same however many are referred to.
using System;

class Item
{
    public int number;
}

class Program
{
    const int Weak = 0;

    static Item[] items = new Item[400000];
    static WeakReference[] references = new WeakReference[400000];

    static void Main()
    {
        for (int i = 0; i < items.Length; i++)
        {
            items[i] = new Item();
            references[i] = new WeakReference(i < Weak ? items[i] : null);
        }
        for (int round = 0; round < 10; round++)
            GC.Collect();
    }
}
