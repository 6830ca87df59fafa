// The threads take turns only in the user's code and in the two waiting loops here, so nothing needs a lock.
namespace GcLab.Internal
{
    // Watches one object that has a destructor. When the object dies, the collector clears this reference
    // and hands the object to the finalizer thread. Its link is the next in its bucket.
    internal sealed class FinalReference : Reference
    {
        internal readonly int hash;

        internal FinalReference(object target) : base(target, null) { hash = Vm.IdentityHash(target); }

        internal FinalReference Next => (FinalReference)link;

        internal override void Deliver() => Finalizers.Remove(this);
    }

    internal static class Finalizers
    {
        const int FewestBuckets = 8;

        // A hash table of the registered objects, which keeps their references reachable.
        static FinalReference[] buckets;
        static int count;

        // The compiler calls this for each new object that has a destructor.
        internal static void Register(object fresh)
        {
            if (buckets == null || count >= 2 * buckets.Length)
                Grow();
            Insert(new FinalReference(fresh));
            count++;
        }

        internal static void RegisterAgain(object value)
        {
            if (HasDestructor(value) && Find(value) == null)
                Register(value);
        }

        internal static void Suppress(object value)
        {
            FinalReference found = HasDestructor(value) ? Find(value) : null;
            if (found == null)
                return;
            found.Clear();
            Remove(found);
        }

        internal static void Remove(FinalReference gone)
        {
            int bucket = gone.hash & (buckets.Length - 1);
            FinalReference before = null;
            for (FinalReference each = buckets[bucket]; each != gone; each = each.Next)
                before = each;
            if (before == null)
                buckets[bucket] = gone.Next;
            else
                before.link = gone.link;
            gone.link = null;
            count--;
        }

        // For those that are pending now, but not for any that they give rise to.
        internal static void Wait()
        {
            long ticket = Ticket();
            while (!HaveRun(ticket)) { }
        }

        // All that the finalizer thread does.
        static void Serve()
        {
            for (;;)
            {
                while (!MayGoOn()) { }
                Reference.DeliverCleared();
                Take()?.Finalize();
            }
        }

        // As in Mono, a program that ends by itself finalizes what is left, reachable or not.
        static void Shutdown()
        {
            for (int bucket = 0; buckets != null && bucket < buckets.Length; bucket++)
            {
                for (FinalReference each = buckets[bucket]; each != null; each = each.Next)
                {
                    if (!each.IsCleared)
                        Give(each.Target);
                    each.Clear();
                }
            }
            Wait();
            Vm.Exit(0);
        }

        static FinalReference Find(object value)
        {
            FinalReference each = buckets?[Vm.IdentityHash(value) & (buckets.Length - 1)];
            while (each != null && each.referent != value)
                each = each.Next;
            return each;
        }

        static void Insert(FinalReference added)
        {
            int bucket = added.hash & (buckets.Length - 1);
            added.link = buckets[bucket];
            buckets[bucket] = added;
        }

        static void Grow()
        {
            FinalReference[] old = buckets;
            buckets = new FinalReference[old == null ? FewestBuckets : 2 * old.Length];
            for (int bucket = 0; old != null && bucket < old.Length; bucket++)
            {
                for (FinalReference each = old[bucket], next; each != null; each = next)
                {
                    next = each.Next;
                    Insert(each);
                }
            }
        }

        static extern bool HasDestructor(object value);
        // The queue of objects whose finalizers are to run. Take gives null if it is empty.
        static extern void Give(object value);
        static extern object Take();
        // How many finalizers will have run when that queue is empty.
        static extern long Ticket();
        // When either of these is false, the other thread has a turn before the caller asks again.
        static extern bool HaveRun(long ticket);
        static extern bool MayGoOn();
    }
}
