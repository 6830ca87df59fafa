using System;

class Program
{
    static void Main()
    {
        try
        {
            try
            {
                try { throw new FormatException("first"); }
                catch (Exception e) { e = null; throw; }
            }
            catch (FormatException e) { throw new InvalidOperationException("second", e); }
            catch (InvalidOperationException) { Console.WriteLine("a sibling catch is not tried"); }
            finally { Console.WriteLine("finally"); }  // expect: finally
        }
        catch (Exception e)
        {
            Console.WriteLine("{0} {1} {2}", e.Message, e.InnerException.Message, e.GetBaseException().Message);
            // expect: second first first
        }
    }
}
