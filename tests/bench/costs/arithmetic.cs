// 200 million turns of integer arithmetic.
class Program
{
    static void Main()
    {
        long t = 0;
        for (int i = 0; i < 200000000; i++)
        {
            t += (i ^ (i >> 3)) * 5;
            if ((t & 1023) == 7)
                t++;
        }
        System.Console.WriteLine(t);
    }
}
