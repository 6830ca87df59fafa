using System;
using System.Collections.Generic;

class Resource : IDisposable
{
    public string Name;
    public void Dispose() => Program.Note("dispose " + Name);
}

struct Counter
{
    public int Tries;

    public void Attempt(ref string last)
    {
        try { Program.Fail("again"); }
        catch (Exception e) when (++Tries > 0 && (last = e.Message + Tries) != null) { }
    }
}

class Program
{
    static string notes = "";
    static bool isOpen;

    public static bool Note(string note, bool answer = false)
    {
        notes += (notes == "" ? "" : ", ") + note;
        return answer;
    }

    static void Show()
    {
        Console.WriteLine(notes);
        notes = "";
    }

    public static bool Fail(string why) => throw new InvalidOperationException(why);

    static void Work(int[] numbers)
    {
        using (new Resource { Name = "r" + 1 })
        {
            isOpen = true;
            try { numbers[0]++; }
            catch (FormatException) { Note("wrong"); }
            finally { isOpen = false; Note("finally"); }
        }
    }

    static void Middle()
    {
        try { Work(null); }
        catch (Exception) when (Note("inner filter")) { Note("wrong"); }
        finally { Note("middle"); }
    }

    static bool Careful()
    {
        try
        {
            try { Fail("nested"); }
            finally { Note("nested finally"); }
        }
        catch (Exception e) when (Note(e.Message, true)) { }
        return true;
    }

    static void Rethrow()
    {
        try { Fail("first"); }
        catch (InvalidOperationException) { Note("caught"); throw; }
        finally { Note("finally"); }
    }

    static void Main()
    {
        try { Middle(); }
        catch (FormatException) when (Note("wrong")) { }
        catch (NullReferenceException) when (Note("outer filter", isOpen)) { Note("caught"); }
        Show();  // expect: inner filter, outer filter, finally, dispose r1, middle, caught

        // A filter shares the method's variables with the finally blocks that follow it.
        int number = 5;
        string text = "a" + number;
        try
        {
            try { Fail("shared"); }
            finally { Note(text + number); number *= 2; }
        }
        catch (Exception e) when ((number = -7) < 0 && (text += e.Message) != "") { Note(text + (number < -10)); }
        Show();  // expect: a5shared-7, a5sharedTrue

        try { Work(new int[0]); }
        catch (IndexOutOfRangeException e) when (Careful()) { Note(e.GetType().Name); }
        Show();  // expect: nested, nested finally, finally, dispose r1, IndexOutOfRangeException

        try { Rethrow(); }
        catch (Exception) when (Note("filter", true)) { }
        Show();  // expect: caught, filter, finally

        // A finally block may throw after a filter has chosen.
        try
        {
            try { Fail("one"); }
            finally { Fail("two"); }
        }
        catch (Exception e) when (Note(e.Message, e.Message == "one")) { Note("wrong"); }
        catch (Exception e) { Note("caught " + e.Message); }
        Show();  // expect: one, two, caught two

        var counter = new Counter();
        counter.Attempt(ref text);
        var later = new List<Func<string>>();
        for (int i = 0; i < 2; i++)
            try { Fail("turn " + i); }
            catch (Exception e) when (i < 2) { later.Add(() => e.Message); }
        Console.WriteLine(text + " " + later[0]() + " " + later[1]());  // expect: again1 turn 0 turn 1
    }
}
