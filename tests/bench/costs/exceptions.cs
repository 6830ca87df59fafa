// 100,000 exceptions caught.
class Program
{
    static void F()
    {
        throw new System.InvalidOperationException();
    }
    static void Main()
    {
        int c = 0;
        for (int i = 0; i < 100000; i++)
            try
            {
                F();
            }
            catch (System.Exception)
            {
                c++;
            }
        System.Console.WriteLine(c);
    }
}
