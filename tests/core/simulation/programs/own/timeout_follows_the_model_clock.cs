using System;

class Program
{
    static void Main()
    {
        int start = Environment.TickCount;
        TestTimeout timeout = TestTimeout.Start(TimeSpan.FromMilliseconds(2));
        Console.WriteLine(TestTimeout.IsStressTest);  // expect: False
        while (timeout.HaveTimeLeft) { }
        Console.WriteLine(Environment.TickCount - start >= 2);  // expect: True
    }
}
