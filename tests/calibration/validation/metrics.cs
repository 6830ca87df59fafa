// Series of readings in arrays that double as they fill, and are flushed at random.
using System;

class Reading
{
    public long time;
    public double value;
}

class Series
{
    public Reading[] readings;
    public int count;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Series[] all = new Series[2500];
    static Reading latest;

    static void Append(Series series, Reading reading)
    {
        if (series.count == series.readings.Length)
        {
            Reading[] larger = new Reading[2 * series.count];
            for (int i = 0; i < series.count; i++)
                larger[i] = series.readings[i];
            series.readings = larger;
        }
        series.readings[series.count++] = reading;
    }

    static void Main()
    {
        for (int i = 0; i < 9000000; i++)
        {
            latest = new Reading();
            latest.time = i;
            if (i % 6 > 0)
                continue;
            int index = Next(all.Length);
            if (all[index] == null || Next(80) == 0)
            {
                all[index] = new Series();
                all[index].readings = new Reading[4];
            }
            Append(all[index], latest);
        }
        Console.WriteLine(latest.time);
    }
}
