using System;

class Program
{
    static int Next(int x) { return x + 1; }

    static void Main()
    {
        byte b = 255;
        checked
        {
            Console.WriteLine(Next(int.MaxValue));  // expect: -2147483648
            try { b++; }
            catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
            try { b += 1; }
            catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: OverflowException
            unchecked { b++; }
        }
        Console.WriteLine(b);  // expect: 0
    }
}
