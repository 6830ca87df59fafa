using System;

class Program
{
    static void Main()
    {
        try
        {
            try { throw new Exception("lost"); }
            finally { throw new Exception("replacement"); }
        }
        catch (Exception e) { Console.WriteLine(e.Message); }  // expect: replacement
        try
        {
            try { throw new Exception("kept"); }
            finally
            {
                try { throw new Exception("passing"); }
                catch (Exception e) { Console.WriteLine(e.Message); }  // expect: passing
            }
        }
        catch (Exception e) { Console.WriteLine(e.Message); }  // expect: kept
    }
}
