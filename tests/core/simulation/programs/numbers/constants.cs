using System;

class Program
{
    const int Width = Height * 2, Height = 1 << 4;
    const long Area = (long)Width * Height * int.MaxValue;
    const string Name = "grid" + "lines";

    static void Main()
    {
        const double Half = 1 / 2 + 1 / 2.0;
        const byte Small = 200 + 55;
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6} {7}", Width, Area, Name, Half, Small,
                          unchecked((int)0xFFFFFFFF), (char)('a' + 1), default(int));
        // expect: 32 1099511627264 gridlines 0.5 255 -1 b 0
    }
}
