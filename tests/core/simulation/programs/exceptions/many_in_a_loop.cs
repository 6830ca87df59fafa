using System;

class Program
{
    static void Main()
    {
        var error = new Exception();
        int caught = 0, finished = 0;
        for (int i = 0; i < 20000; i++)
        {
            try
            {
                try { throw error; }
                finally { finished++; }
            }
            catch (Exception) { caught++; }
        }
        Console.WriteLine("{0} {1}", caught, finished);  // expect: 20000 20000
    }
}
