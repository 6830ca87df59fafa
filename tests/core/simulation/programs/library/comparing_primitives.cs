using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", 1.CompareTo(9), ((byte)1).CompareTo((byte)9), 'z'.CompareTo('a'),
                          true.CompareTo(false), 5UL.CompareTo(5));  // expect: -1 -8 25 1 0
        Console.WriteLine("{0} {1} {2} {3}", double.NaN.CompareTo(0.0), 0f.CompareTo(float.NaN),
                          double.NaN.Equals(double.NaN), 1.CompareTo(null));  // expect: -1 1 True 1
        Console.WriteLine("{0} {1} {2} {3}", 5L.Equals(5), 5.Equals(5L), Equals(5, 5),
                          ((IComparable)2.5).CompareTo(1.5));  // expect: True False True 1
        try { Console.WriteLine(1.CompareTo("one")); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArgumentException: Object must be of type Int32.
    }
}
