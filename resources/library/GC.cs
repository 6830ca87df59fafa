using GcLab.Internal;

namespace System
{
    public enum GCCollectionMode { Default, Forced, Optimized }

    // As in Mono, generation 0 is the young objects and generation 1 is all the rest.
    public static class GC
    {
        public static int MaxGeneration => 1;

        public static void Collect() => Collector.Collect(true);
        public static void Collect(int generation) => Collector.Collect(IsOld(generation));
        // Mono ignores the rest.
        public static void Collect(int generation, GCCollectionMode mode, bool blocking = true, bool compacting = false) =>
            Collect(generation);
        public static int CollectionCount(int generation) => Collector.CollectionCount(IsOld(generation));
        public static int GetGeneration(object obj) => obj != null && Collector.IsYoung(obj) ? 0 : 1;

        public static long GetAllocatedBytesForCurrentThread() => Collector.BytesAllocated();
        public static long GetTotalAllocatedBytes(bool precise = false) => Collector.BytesAllocated();

        public static long GetTotalMemory(bool forceFullCollection)
        {
            if (forceFullCollection)
                Collect();
            return Collector.BytesInUse();
        }

        // Being passed is a use, and that keeps the object alive up to the call.
        public static void KeepAlive(object obj) { }

        public static void WaitForPendingFinalizers() => Finalizers.Wait();

        public static void SuppressFinalize(object obj)
        {
            Require.NotNull(obj, "obj");
            Finalizers.Suppress(obj);
        }

        public static void ReRegisterForFinalize(object obj)
        {
            Require.NotNull(obj, "obj");
            Finalizers.RegisterAgain(obj);
        }

        static bool IsOld(int generation)
        {
            Require.InRange(generation >= 0, "generation", "Value must be positive.");
            return generation > 0;
        }
    }
}
