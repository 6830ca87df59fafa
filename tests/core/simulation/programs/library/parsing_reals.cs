using System;

class Program
{
    static void Main()
    {
        string[] texts = { "1.5", " -1,000.25e-1 ", ".5", "5.", "NaN", "-Infinity", "1e-999", "1e999", "1e", "0x1" };
        foreach (string text in texts)
        {
            double value;
            Console.WriteLine("{0} {1}", double.TryParse(text, out value), value);
        }
        // expect: True 1.5
        // expect: True -100.025
        // expect: True 0.5
        // expect: True 5
        // expect: True NaN
        // expect: True -Infinity
        // expect: True 0
        // expect: False 0
        // expect: False 0
        // expect: False 0
        Console.WriteLine("{0} {1} {2}", float.Parse("0.1"), bool.Parse(" TRUE "), char.Parse("c"));
        // expect: 0.1 True c
        try { Console.WriteLine(float.Parse("1e39")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: Value was either too large or too small for a Single.
        try { Console.WriteLine(bool.Parse("yes")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: String was not recognized as a valid Boolean.
    }
}
