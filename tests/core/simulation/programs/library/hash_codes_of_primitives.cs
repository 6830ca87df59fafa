using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", 7.GetHashCode(), (-3L).GetHashCode(), true.GetHashCode(),
                          'a'.GetHashCode(), uint.MaxValue.GetHashCode());  // expect: 7 2 1 6357089 -1
        Console.WriteLine("{0} {1} {2} {3}", ((sbyte)-3).GetHashCode(), ((short)-3).GetHashCode(), 1.5.GetHashCode(),
                          1.5f.GetHashCode());  // expect: 765 -131075 1073217536 1069547520
    }
}
