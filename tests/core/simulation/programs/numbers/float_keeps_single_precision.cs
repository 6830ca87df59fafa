using System;

class Program
{
    static void Main()
    {
        float big = 16777216, tenth = 0.1f, sum = 0;
        for (int i = 0; i < 10; i++)
            sum += tenth;
        Console.WriteLine("{0:R} {1:R} {2:R} {3}", big + 1, sum, (double)tenth, tenth == 0.1);
        // expect: 16777216 1.00000012 0.10000000149011612 False
        Console.WriteLine("{0:R} {1:R}", tenth * 3, tenth * 3.0);  // expect: 0.3 0.30000000447034836
    }
}
