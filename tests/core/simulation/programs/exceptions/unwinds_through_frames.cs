using System;

class Program
{
    static void Descend(int depth)
    {
        try
        {
            if (depth == 0)
                throw new InvalidOperationException("bottom");
            Descend(depth - 1);
        }
        catch (FormatException) { Console.WriteLine("wrong handler"); }
        finally { Console.Write(depth + " "); }
    }

    static void Main()
    {
        try { Descend(3); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: 0 1 2 3 InvalidOperationException: bottom
    }
}
