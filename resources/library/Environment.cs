using GcLab.Internal;

namespace System
{
    public static class Environment
    {
        public static string NewLine => "\n";
        public static int ProcessorCount => 1;

        // Milliseconds of model time since the run began.
        public static int TickCount => (int)(Vm.Ticks() / TimeSpan.TicksPerMillisecond);

        public static void Exit(int exitCode) => Vm.Exit(exitCode);
    }
}
