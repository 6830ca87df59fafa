using System;

struct Empty { }
struct Colour { public byte r, g, b; }

class Program
{
    static void Main()
    {
        var pixels = new Colour[3];
        pixels[0].b = 1;
        pixels[2].r = 2;
        pixels[1] = new Colour { r = 255, g = 254, b = 253 };
        foreach (Colour c in pixels)
            Console.WriteLine("{0} {1} {2}", c.r, c.g, c.b);
        // expect: 0 0 1
        // expect: 255 254 253
        // expect: 2 0 0
        var empties = new Empty[2];
        empties[1] = empties[0];
        Console.WriteLine("{0} {1}", empties[1], empties[0].Equals(new Empty()));  // expect: Empty True
    }
}
