// Exceptions that are thrown by one method and caught by its caller.
using System;

class Program
{
    static void Fail()
    {
        throw new InvalidOperationException();
    }

    static void Main()
    {
        int caught = 0;
        for (int i = 0; i < 100000; i++)
        {
            try
            {
                Fail();
            }
            catch (InvalidOperationException failure)
            {
                caught++;
            }
        }
        Console.WriteLine(caught);
    }
}
