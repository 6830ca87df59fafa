// 4 million byte[400], dropped at once.
class Program
{
    static byte[] kept;
    static void Main()
    {
        for (int i = 0; i < 4000000; i++)
            kept = new byte[400];
    }
}
