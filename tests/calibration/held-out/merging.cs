// Sorted runs that are merged into ever longer ones, as a log-structured store does.
using System;

class Record
{
    public int key;
    public long[] fields;
}

class Program
{
    static long state = 2027;

    static int Pick(int bound)
    {
        state = (state * 16807) % 2147483647;
        return (int)(state % bound);
    }

    static Record[][] levels = new Record[8][];

    static Record[] Merge(Record[] older, Record[] newer)
    {
        Record[] merged = new Record[older.Length + newer.Length];
        int i = 0, j = 0;
        while (i + j < merged.Length)
        {
            if (j == newer.Length || (i < older.Length && older[i].key < newer[j].key))
                merged[i + j] = older[i++];
            else
                merged[i + j] = newer[j++];
        }
        return merged;
    }

    static void Main()
    {
        long total = 0;
        for (int flush = 0; flush < 12000; flush++)
        {
            Record[] run = new Record[200];
            int key = 0;
            for (int i = 0; i < run.Length; i++)
            {
                run[i] = new Record();
                key += Pick(1000);
                run[i].key = key;
                run[i].fields = new long[8 + Pick(30)];
            }
            for (int level = 0; level < levels.Length; level++)
            {
                if (levels[level] == null)
                {
                    levels[level] = run;
                    break;
                }
                run = Merge(levels[level], run);
                levels[level] = null;
            }
            total += run[run.Length / 2].key + run[0].fields.Length;
        }
        Console.WriteLine(total);
    }
}
