// 10,000 byte[100000], dropped at once.
class Program
{
    static byte[] kept;
    static void Main()
    {
        for (int i = 0; i < 10000; i++)
            kept = new byte[100000];
    }
}
