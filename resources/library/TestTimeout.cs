using System;
using GcLab.Internal;

// The time limit that Mono's stress tests expect to find beside them, on the model clock.
public class TestTimeout
{
    readonly long started, allowed;

    TestTimeout(TimeSpan duration)
    {
        started = Vm.Ticks();
        allowed = duration.Ticks;
    }

    public static bool IsStressTest => false;
    public static TestTimeout Start(TimeSpan duration) => new TestTimeout(duration);
    public bool HaveTimeLeft => Vm.Ticks() - started < allowed;
}
