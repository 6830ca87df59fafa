// 2 million byte[400] through 20,000 slots.
class Program
{
    static void Main()
    {
        object[] ring = new object[20000];
        for (int i = 0; i < 2000000; i++)
            ring[i % 20000] = new byte[400];
    }
}
