using System;

class Program
{
    static void Main()
    {
        long sum = 0;
        for (int round = 0; round < 20; round++)
        {
            var numbers = new long[round % 2 == 0 ? 30 : 1500];
            for (int i = 0; i < numbers.Length; i++)
            {
                sum += numbers[i];
                numbers[i] = -1;
            }
            GC.Collect(round % 3);
        }
        Console.WriteLine(sum);  // expect: 0
    }
}
