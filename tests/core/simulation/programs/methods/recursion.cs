using System;

class Program
{
    static int Fibonacci(int n) { return n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2); }
    static bool IsEven(int n) => n == 0 || IsOdd(n - 1);
    static bool IsOdd(int n) => n != 0 && IsEven(n - 1);

    static void Main()
    {
        Console.WriteLine("{0} {1}", Fibonacci(15), IsEven(5001));  // expect: 610 False
    }
}
