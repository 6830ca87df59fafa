// From an enum's type to its members.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static void Try(Action action)
    {
        try
        {
            action();
            Console.WriteLine("no exception");
        }
        catch (Exception e)
        {
            Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace("\n", " | "));
        }
    }

    [Flags] enum Sides : sbyte { Right = 2, Left = 1, Odd = -128 }

    static void Main()
    {
        Show((Sides[])Enum.GetValues(typeof(Sides)));
        Show(Enum.GetNames(Sides.Left.GetType()));
        Console.WriteLine(Enum.Parse(typeof(Sides), "left, RIGHT", true) + " " + Enum.GetName(typeof(Sides), 2));
        Console.WriteLine(Enum.IsDefined(typeof(DayOfWeek), 7) + " " + Enum.IsDefined(typeof(DayOfWeek), "Monday"));
        foreach (string text in new[] { "Odd", "2", "300", "odd", "", null })
            Console.WriteLine(Enum.TryParse(text, out Sides side) + " " + side);
        Try(() => Enum.Parse(typeof(Sides), "Up"));
        Try(() => Enum.GetNames(typeof(int)));
    }
}

// expect: Left Right Odd
// expect: Left Right Odd
// expect: Left, Right Right
// expect: False True
// expect: True Odd
// expect: True Right
// expect: False 0
// expect: False 0
// expect: False 0
// expect: False 0
// expect: ArgumentException: Requested value 'Up' was not found.
// expect: ArgumentException: Type provided must be an Enum. | Parameter name: enumType
