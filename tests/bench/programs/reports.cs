// Formatting numbers and writing lines.
using System;

class Program
{
    static void Main()
    {
        double balance = 1000;
        for (int row = 1; row <= 60000; row++)
        {
            balance = balance * 1.0001 + row % 17 - 8;
            Console.WriteLine($"{row,8} {balance,14:N2} {row * 31:X6}");
            Console.WriteLine("{0}: {1:F3}", "row " + row, balance / row);
        }
    }
}
