using System;

enum Day { Monday, Tuesday }

class Program
{
    static void Main()
    {
        int[] numbers = (int[])(object)new Day[] { Day.Tuesday };
        Console.WriteLine(numbers[0].ToString());  // expect: 1
    }
}
