using System;

class Program
{
    static int x = 1;

    static void Main()
    {
        for (int i = 0; i < 2; i++)
        {
            int x = 10;
            x += i;
            Console.WriteLine("{0} {1}", x, Program.x);
        }
        {
            string i = "again";
            Console.WriteLine(i);
        }
        // expect: 10 1
        // expect: 11 1
        // expect: again
        if (x == 1)
            if (x == 2)
                Console.WriteLine("inner");
            else
                Console.WriteLine("the else belongs to the nearest if");  // expect: the else belongs to the nearest if
    }
}
