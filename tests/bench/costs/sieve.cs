// Sieve of 200,000, 200 times.
class Program
{
    static void Main()
    {
        int c = 0;
        bool[] s = new bool[200000];
        for (int round = 0; round < 200; round++)
        {
            for (int i = 0; i < s.Length; i++)
                s[i] = false;
            for (int i = 2; i < s.Length; i++)
                if (!s[i])
                {
                    c++;
                    for (int j = i + i; j < s.Length; j += i)
                        s[j] = true;
                }
        }
        System.Console.WriteLine(c);
    }
}
