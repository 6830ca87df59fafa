using System;

class Program
{
    static void Main()
    {
        char[] letters = { 'a', 'b', 'c' };
        string whole = new string(letters);
        letters[0] = 'z';
        Console.WriteLine("{0} {1} {2} {3}", whole, new string(letters, 1, 2), new string('-', 3),
                          new string((char[])null).Length);  // expect: abc bc --- 0
        try { Console.WriteLine(new string('a', -1)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentOutOfRangeException: Count cannot be less than zero.
        // expect: Parameter name: count
        try { Console.WriteLine(new string(letters, 2, 2)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentOutOfRangeException: Index was out of range. Must be non-negative and less than the size of the collection.
        // expect: Parameter name: startIndex
    }
}
