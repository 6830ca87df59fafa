using System;

class Program
{
    static void Main()
    {
        for (int i = 0; i < 4; i++)
        {
            if (i == 1)
                continue;
            int j = 0;
            do
            {
                if (++j == 2)
                    continue;
                if (j > i)
                    break;
                Console.Write("{0}{1},", i, j);
            } while (j < 3);
        }
        Console.WriteLine();  // expect: 21,31,33,
    }
}
