// 3 million numbers, each joined to a literal.
class Program
{
    static void Main()
    {
        long c = 0;
        for (int i = 0; i < 3000000; i++)
            c += ("item " + i.ToString()).Length;
        System.Console.WriteLine(c);
    }
}
