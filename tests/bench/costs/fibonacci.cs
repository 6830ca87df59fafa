// Recursive Fibonacci of 38.
class Program
{
    static int F(int n)
    {
        return n < 2 ? n : F(n - 1) + F(n - 2);
    }
    static void Main()
    {
        System.Console.WriteLine(F(38));
    }
}
