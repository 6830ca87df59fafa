using System;

class Program
{
    static void Main()
    {
        foreach (int seed in new[] { 42, 0, int.MinValue })
        {
            var random = new Random(seed);
            for (int i = 0; i < 100; i++)
                random.Next();
            var bytes = new byte[2];
            random.NextBytes(bytes);
            Console.WriteLine("{0} {1} {2} {3} {4}", random.Next(), random.Next(10), random.Next(-5, 5),
                              random.NextDouble(), bytes[1]);
            Console.WriteLine(random.Next(int.MinValue, int.MaxValue));
        }
        // expect: 221497577 4 -2 0.776110439922712 239
        // expect: 319006785
        // expect: 1353761627 9 -3 0.928707632668646 54
        // expect: 142854039
        // expect: 1353761647 9 -3 0.928707650363775 94
        // expect: 142854039
    }
}
