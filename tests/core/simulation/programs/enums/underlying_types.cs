using System;

enum Tiny : byte { Top = 255 }
enum Signed : short { Below = -5 }
enum Wide : ulong { Top = ulong.MaxValue }

class Program
{
    static void Main()
    {
        Tiny tiny = Tiny.Top;
        tiny++;
        Console.WriteLine("{0} {1} {2} {3} {4}", tiny, Signed.Below, (Signed)(-6), Wide.Top, Wide.Top - 1);
        // expect: 0 Below -6 Top 18446744073709551614
        Console.WriteLine("{0:D} {0:X} {1:D} {1:x} {2:D} {2:G}", Tiny.Top, Signed.Below, Wide.Top);
        // expect: 255 FF -5 FFFB 18446744073709551615 Top
        Console.WriteLine("{0} {1} {2} {3}", Wide.Top.CompareTo((Wide)1), Tiny.Top.Equals(Tiny.Top),
                          Tiny.Top.Equals(255), Tiny.Top.GetHashCode());  // expect: 1 True False 255
        try { Console.WriteLine(Tiny.Top.HasFlag(Wide.Top)); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentException: The argument type, 'Wide', is not the same as the enum type 'Tiny'.
        try { Console.WriteLine(Tiny.Top.ToString("Q")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: FormatException: Format String can be only "G", "g", "X", "x", "F", "f", "D" or "d".
    }
}
