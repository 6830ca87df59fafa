using System;

class Program
{
    static void Main()
    {
        TimeSpan t = TimeSpan.FromSeconds(90061.5);
        Console.WriteLine("{0} {1} {2} {3} {4}", t, -t, TimeSpan.Zero, new TimeSpan(1, 2, 3),
                          TimeSpan.FromMilliseconds(1.6).Ticks);
        // expect: 1.01:01:01.5000000 -1.01:01:01.5000000 00:00:00 01:02:03 20000
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", t.Days, t.Hours, t.Minutes, t.Seconds, t.Milliseconds,
                          t.TotalMinutes, t.TotalMilliseconds);  // expect: 1 1 1 1 500 1501.025 90061500
        Console.WriteLine("{0} {1} {2} {3}", t + TimeSpan.FromHours(1), t - TimeSpan.FromDays(2),
                          t > TimeSpan.FromMinutes(5), t.Equals(t.Duration()));
        // expect: 1.02:01:01.5000000 -22:58:58.5000000 True True
        try { Console.WriteLine(TimeSpan.MaxValue + t); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: OverflowException: TimeSpan overflowed because the duration is too long.
    }
}
