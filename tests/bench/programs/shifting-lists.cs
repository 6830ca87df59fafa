// Lists of objects and of structs that are searched, shifted and copied, and an event with many handlers.
using System;
using System.Collections.Generic;

class Job
{
    public int Runs;

    public void Run() => Runs++;
}

struct Booking
{
    public long Time;
    public Job Job;
}

class Program
{
    static event Action Tick;

    static void Main()
    {
        var random = new Random(1);
        var waiting = new List<Job>();
        var diary = new List<Booking>();
        long total = 0;
        for (int step = 0; step < 100000; step++)
        {
            var job = new Job();
            waiting.Add(job);
            Tick += job.Run;
            diary.Insert(random.Next(diary.Count + 1), new Booking { Time = step, Job = job });
            if (waiting.Count < 400)
                continue;
            Job done = waiting[random.Next(100)];
            waiting.Remove(done);
            total += diary[0].Time + done.Runs;
            diary.RemoveAt(0);
            if (step % 200 == 0)
            {
                Tick();
                Tick = null;
                total += waiting.ToArray().Length;
            }
        }
        Console.WriteLine(total);
    }
}
