using System;

class Target
{
    public int field;
    public void Take(int a) { }
}

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static void Main()
    {
        Target target = null;
        int[] empty = { };
        try { target.Take(Say(1)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: 1 NullReferenceException
        try { target.field = Say(2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: 2 NullReferenceException
        try { empty[Say(3)] = Say(4); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: 3 4 IndexOutOfRangeException
    }
}
