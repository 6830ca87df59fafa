using System;

class Program
{
    static void Main()
    {
        int[] a = { 1, 2, 3, 4, 5 };
        Array.Copy(a, 0, a, 1, 3);
        Console.WriteLine(string.Join("", a));  // expect: 11235
        Array.Copy(a, 2, a, 0, 3);
        Console.WriteLine(string.Join("", a));  // expect: 23535
        var boxes = new object[6];
        a.CopyTo(boxes, 1);
        Array.Clear(a, 1, 2);
        Console.WriteLine("{0} {1}", string.Join(",", boxes), string.Join("", a));  // expect: ,2,3,5,3,5 20035
        Array.Copy(boxes, 1, a, 0, 2);
        Console.WriteLine(string.Join("", a));  // expect: 23035
        try { Array.Copy(a, new int[1], 2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: ArgumentException
        try { Array.Copy(a, a, -1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: ArgumentOutOfRangeException
        try { Array.Copy(a, new int[3, 3], 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: RankException
        try { Array.Copy(a, new string[5], 1); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: ArrayTypeMismatchException
        try { Array.Copy(boxes, new string[6], 6); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: InvalidCastException
        try { Array.Clear(a, 4, 2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: IndexOutOfRangeException
    }
}
