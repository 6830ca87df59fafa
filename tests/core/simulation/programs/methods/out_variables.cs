using System;

class Program
{
    static void Main()
    {
        if (int.TryParse("12", out var twelve) && !int.TryParse("x", out int zero))
            Console.WriteLine("{0} {1}", twelve, zero);  // expect: 12 0
    }
}
