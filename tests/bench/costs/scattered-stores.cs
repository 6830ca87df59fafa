// 8 million arrays, every eighth stored at random in 300,000 slots.
class Program
{
    static void Main()
    {
        object[] ring = new object[300000];
        long s = 1;
        for (int i = 0; i < 8000000; i++)
        {
            s = (s * 1103515245 + 12345) & 0x7fffffff;
            object o = new int[(int)(s >> 20) & 31];
            if ((i & 7) == 0)
                ring[(int)(s >> 4) % 300000] = o;
        }
    }
}
