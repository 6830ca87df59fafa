// The calendar, and its formats.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Try(Action action)
    {
        try
        {
            action();
            Console.WriteLine("no exception");
        }
        catch (Exception e)
        {
            Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace("\n", " | "));
        }
    }

    static void Main()
    {
        long hash = 0;
        for (var day = DateTime.MinValue; day.Year < 9990; day = day.AddDays(2999).AddMonths(1))
            hash = hash * 31 + day.Year + day.Month * day.Day + day.DayOfYear + (int)day.DayOfWeek;
        Console.WriteLine(hash);
        var time = new DateTime(2000, 2, 29, 0, 4, 5, 60);
        foreach (string format in new[] { "", "d", "D", "s", "o", "t", "ddd d MMM yy 'at' h:mm tt", "ss.fff \\d" })
            Console.WriteLine(time.ToString(format));
        Console.WriteLine($"{time.AddYears(1):MMMM d} {time - DateTime.Parse("1999-12-31 23:00")} {DateTime.TryParse("2023-02-30", out time)}");
        Console.WriteLine(new TimeSpan(1, 13, 4, 5, 60).Negate().ToString(@"hh\:mm\:ss\.ff"));
        Try(() => new DateTime(2023, 2, 29));
        Try(() => DateTime.MaxValue.AddDays(1));
    }
}

// expect: -3520684210141063963
// expect: 02/29/2000 00:04:05
// expect: 02/29/2000
// expect: Tuesday, 29 February 2000
// expect: 2000-02-29T00:04:05
// expect: 2000-02-29T00:04:05.0600000
// expect: 00:04
// expect: Tue 29 Feb 00 at 12:04 AM
// expect: 05.060 d
// expect: February 28 59.01:04:05.0600000 False
// expect: 13:04:05.06
// expect: ArgumentOutOfRangeException: Year, Month, and Day parameters describe an un-representable DateTime.
// expect: ArgumentOutOfRangeException: The added or subtracted value results in an un-representable DateTime. | Parameter name: value
