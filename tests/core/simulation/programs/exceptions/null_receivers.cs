using System;

interface IThing { void Act(); }

class Thing : IThing
{
    public int field;
    public void Act() { }
    public virtual void React() { }
}

class Program
{
    static void Main()
    {
        Thing thing = null;
        int[] array = null;
        string text = null;
        try { Console.WriteLine(thing.field); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: NullReferenceException: Object reference not set to an instance of an object
        try { thing.Act(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { thing.React(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { ((IThing)thing).Act(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { Console.WriteLine(array.Length); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { array[0] = 1; }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { Console.WriteLine(text.Length); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { Console.WriteLine(text[0]); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
        try { throw null; }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: NullReferenceException
    }
}
