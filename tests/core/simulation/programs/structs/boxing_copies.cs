using System;

interface ITick { int Tick(); }

struct Counter : ITick
{
    public int count;
    public int Tick() { return ++count; }
}

class Program
{
    static void Main()
    {
        Counter counter = new Counter();
        ITick box = counter, alias = box;
        box.Tick();
        alias.Tick();
        ((Counter)box).Tick();
        ((ITick)counter).Tick();
        Console.WriteLine("{0} {1} {2}", counter.count, ((Counter)box).count, (object)counter == (object)counter);
        // expect: 0 2 False
    }
}
