using System;

enum Colour { Red, Green = 5, Blue, Last = Blue + 4 }

class Program
{
    static void Main()
    {
        Colour c = Colour.Green;
        c++;
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", c, (int)Colour.Last, (Colour)3, default(Colour),
                          c - Colour.Red, c - 1, c > Colour.Green);  // expect: Blue 10 3 Red 6 Green True
        Console.WriteLine("is " + c + ", " + c.ToString().Length);  // expect: is Blue, 4
        switch (c)
        {
            case Colour.Blue: Console.WriteLine("blue"); break;  // expect: blue
            default: Console.WriteLine("other"); break;
        }
    }
}
