using GcLab.Internal;

namespace System.Diagnostics
{
    // Measures model time.
    public class Stopwatch
    {
        public const long Frequency = TimeSpan.TicksPerSecond;

        long banked, started;

        public static long GetTimestamp() => Vm.Ticks();
        public static TimeSpan GetElapsedTime(long startingTimestamp) => new TimeSpan(Vm.Ticks() - startingTimestamp);

        public static Stopwatch StartNew()
        {
            Stopwatch stopwatch = new Stopwatch();
            stopwatch.Start();
            return stopwatch;
        }

        public bool IsRunning { get; private set; }
        public long ElapsedTicks => IsRunning ? banked + Vm.Ticks() - started : banked;
        public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;
        public TimeSpan Elapsed => new TimeSpan(ElapsedTicks);

        public void Start()
        {
            if (!IsRunning)
                started = Vm.Ticks();
            IsRunning = true;
        }

        public void Stop()
        {
            banked = ElapsedTicks;
            IsRunning = false;
        }

        public void Reset()
        {
            banked = 0;
            IsRunning = false;
        }

        public void Restart()
        {
            Reset();
            Start();
        }
    }
}
