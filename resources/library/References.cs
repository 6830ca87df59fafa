// References that do not keep their referents alive. The compiler knows these classes and their fields by
// name (core/vm/compiler/reference_classes.cpp), and tells the collector where the fields are.
using System;
using GcLab.Internal;

namespace System
{
    public class WeakReference
    {
        object referent;
        readonly bool tracksResurrection;

        public WeakReference(object target) : this(target, false) { }

        public WeakReference(object target, bool trackResurrection)
        {
            referent = target;
            tracksResurrection = trackResurrection;
        }

        public virtual bool IsAlive => referent != null;
        public virtual bool TrackResurrection => tracksResurrection;

        public virtual object Target
        {
            get { return References.Read(referent); }
            set { referent = value; }
        }
    }

    public sealed class WeakReference<T> where T : class
    {
        object referent;
        readonly bool tracksResurrection;

        public WeakReference(T target, bool trackResurrection = false)
        {
            referent = target;
            tracksResurrection = trackResurrection;
        }

        public void SetTarget(T target) => referent = target;
        public bool TryGetTarget(out T target) => (object)(target = (T)References.Read(referent)) != null;
    }
}

namespace GcLab
{
    // Java's kinds of reference, which C# has no words for.
    public abstract class Reference
    {
        internal object referent;
        // Its queue until it is cleared, and then the reference behind it there.
        internal object link;

        internal Reference(object target, object queue)
        {
            referent = target;
            link = queue;
        }

        public virtual object Target => References.Read(referent);
        public bool IsCleared => referent == null;

        // A reference that the program clears by itself never joins its queue.
        public void Clear() { referent = null; }

        // Passes on the news of every reference that collections have cleared since the last time.
        internal static void DeliverCleared()
        {
            for (Reference cleared; (cleared = References.TakeCleared()) != null; )
                cleared.Deliver();
        }

        internal virtual void Deliver() => ((ReferenceQueue)link).Add(this);
    }

    // Cleared once it has gone unused for long enough, or when memory runs out.
    public class SoftReference : Reference
    {
        long timestamp = References.SoftClock();

        public SoftReference(object target, ReferenceQueue queue = null) : base(target, queue) { }

        public override object Target
        {
            get
            {
                timestamp = References.SoftClock();
                return base.Target;
            }
        }
    }

    // Cleared as soon as nothing stronger holds its referent, before any finalizer runs.
    public class QueuedWeakReference : Reference
    {
        public QueuedWeakReference(object target, ReferenceQueue queue = null) : base(target, queue) { }
    }

    // Cleared when its referent is gone for good, finalizer and all. It never gives the referent back.
    public class PhantomReference : Reference
    {
        public PhantomReference(object target, ReferenceQueue queue) : base(target, queue) { }

        public override object Target => null;
    }

    public sealed class ReferenceQueue
    {
        Reference first;
        Reference last;

        // The reference that has waited longest, or null.
        public Reference Poll()
        {
            Reference.DeliverCleared();
            Reference taken = first;
            if (taken == null)
                return null;
            first = (Reference)taken.link;
            taken.link = null;
            if (first == null)
                last = null;
            return taken;
        }

        internal void Add(Reference cleared)
        {
            cleared.link = null;
            if (last == null)
                first = cleared;
            else
                last.link = cleared;
            last = cleared;
        }
    }
}

namespace GcLab.Internal
{
    internal static class References
    {
        // Tells the collector that the program has got hold of a referent, and returns it.
        internal static extern object Read(object referent);
        // In milliseconds.
        internal static extern long SoftClock();
        // Null if there is none.
        internal static extern Reference TakeCleared();
    }
}
