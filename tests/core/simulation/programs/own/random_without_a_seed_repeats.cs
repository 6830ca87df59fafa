using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(new Random().Next() == new Random(1).Next());  // expect: True
        Console.WriteLine(new Random().Next() == new Random(2).Next());  // expect: True
    }
}
