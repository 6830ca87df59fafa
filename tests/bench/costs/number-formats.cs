// 3 million int.ToString().
class Program
{
    static void Main()
    {
        long c = 0;
        for (int i = 0; i < 3000000; i++)
            c += i.ToString().Length;
        System.Console.WriteLine(c);
    }
}
