using System;

class Program
{
    static void Main()
    {
        double nan = double.NaN, one = 1;
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", nan == nan, nan != nan, nan < one, nan <= one, nan > one,
                          nan >= one);  // expect: False True False False False False
        if (nan < one || nan >= one || nan == one)
            Console.WriteLine("ordered");
        if (!(nan < one) && !(nan >= one) && nan != one)
            Console.WriteLine("unordered");  // expect: unordered
        float single = float.NaN;
        Console.WriteLine(single > 0 ? "above" : single <= 0 ? "below" : "neither");  // expect: neither
        while (single < 1)
            Console.WriteLine("never");
    }
}
