// Timers in a binary heap. Most are due soon and a few much later, so lifetimes have a long tail.
using System;

class Timer
{
    public long due;
    public long[] state;
}

class Program
{
    static long seed = 18;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Timer[] heap = new Timer[200000];
    static int count;

    static void Add(Timer timer)
    {
        int at = count++;
        while (at > 0 && heap[(at - 1) / 2].due > timer.due)
        {
            heap[at] = heap[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        heap[at] = timer;
    }

    static void RemoveFirst()
    {
        Timer last = heap[--count];
        heap[count] = null;
        int at = 0;
        while (2 * at + 1 < count)
        {
            int child = 2 * at + 1;
            if (child + 1 < count && heap[child + 1].due < heap[child].due)
                child++;
            if (heap[child].due >= last.due)
                break;
            heap[at] = heap[child];
            at = child;
        }
        if (count > 0)
            heap[at] = last;
    }

    static void Main()
    {
        long total = 0;
        for (int now = 0; now < 1500000; now++)
        {
            Timer timer = new Timer();
            timer.due = now + Random(16 << Random(15));
            timer.state = new long[20 + Random(50)];
            Add(timer);
            while (count > 0 && heap[0].due <= now)
            {
                total += heap[0].state.Length;
                RemoveFirst();
            }
        }
        Console.WriteLine(total);
    }
}
