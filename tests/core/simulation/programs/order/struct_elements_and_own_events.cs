using System;

struct Point { public int x; }

class Source
{
    public virtual event Action Changed;

    public static void Subscribe(Source source) { source.Changed += Handler(); }

    static Action Handler()
    {
        Console.WriteLine("handler");
        return () => { };
    }
}

class Loud : Source
{
    public override event Action Changed
    {
        add { Console.WriteLine("added"); }
        remove { }
    }
}

class Program
{
    static Point Make()
    {
        Console.WriteLine("made");
        return new Point();
    }

    static T Say<T>(T value)
    {
        Console.WriteLine("said");
        return value;
    }

    static void StoreSecond<T>(T[] array) { array[1] = Say(array[0]); }

    static void Main()
    {
        var points = new Point[1];
        try { points[1] = Make(); } catch (IndexOutOfRangeException) { Console.WriteLine("range"); }
        try { StoreSecond(points); } catch (IndexOutOfRangeException) { Console.WriteLine("generic range"); }
        try { Source.Subscribe(null); } catch (NullReferenceException) { Console.WriteLine("null"); }
        Source.Subscribe(new Loud());
    }
}
// expect: range
// expect: said
// expect: generic range
// expect: handler
// expect: null
// expect: handler
// expect: added
