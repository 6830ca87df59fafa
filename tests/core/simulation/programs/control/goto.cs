using System;

class Program
{
    static void Main()
    {
        int n = 0;
        again:
        if (++n < 3)
            goto again;
        for (int i = 0; ; i++)
            for (int j = 0; j < 5; j++)
                if (i * j == 6)
                {
                    n += 10 * i;
                    goto found;
                }
        found:
        Console.WriteLine(n);  // expect: 23
    }
}
