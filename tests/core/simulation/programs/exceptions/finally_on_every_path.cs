using System;

class Program
{
    static int Leave(int how)
    {
        for (int i = 0; i < 1; i++)
        {
            try
            {
                if (how == 0) continue;
                if (how == 1) break;
                if (how == 2) return 2;
                if (how == 3) goto end;
                if (how == 4) throw new Exception("thrown");
            }
            finally { Console.Write("finally "); }
        }
        return 0;
    end:
        return 3;
    }

    static void Main()
    {
        for (int how = 0; how < 6; how++)
        {
            try { Console.WriteLine(Leave(how)); }
            catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        }
        // expect: finally 0
        // expect: finally 0
        // expect: finally 2
        // expect: finally 3
        // expect: finally Exception: thrown
        // expect: finally 0
    }
}
