using GcLab.Internal;

namespace GcLab.Internal
{
    // References that are held from outside the heap. Only Open and IsOpen take a handle that is not open.
    internal static class Handles
    {
        internal static extern ulong Open(object target, bool pins);
        internal static extern bool IsOpen(ulong handle);
        internal static extern void Close(ulong handle);
        internal static extern object Get(ulong handle);
        internal static extern void Set(ulong handle, object target);
        internal static extern long AddressOfData(object target);
    }
}

namespace System.Runtime.InteropServices
{
    public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

    public struct GCHandle
    {
        ulong handle;
        GCHandleType type;

        public static GCHandle Alloc(object value, GCHandleType type = GCHandleType.Normal)
        {
            var result = new GCHandle { type = type };
            object held = result.IsWeak ? new WeakReference(value, type == GCHandleType.WeakTrackResurrection) : value;
            result.handle = Handles.Open(held, type == GCHandleType.Pinned);
            return result;
        }

        public bool IsAllocated { get { return handle != 0; } }

        public object Target
        {
            get
            {
                object held = Handles.Get(OpenHandle("Handle is not allocated"));
                return IsWeak ? ((WeakReference)held).Target : held;
            }
            set
            {
                ulong open = OpenHandle("Handle is not allocated");
                if (IsWeak)
                    ((WeakReference)Handles.Get(open)).Target = value;
                else
                    Handles.Set(open, value);
            }
        }

        // The address is the simulated one.
        public IntPtr AddrOfPinnedObject()
        {
            object target = Target;
            if (type != GCHandleType.Pinned)
                throw new InvalidOperationException("Handle is not pinned.");
            return new IntPtr(target == null ? 0 : Handles.AddressOfData(target));
        }

        public void Free()
        {
            Handles.Close(OpenHandle("Handle is not initialized."));
            handle = 0;
        }

        bool IsWeak { get { return type < GCHandleType.Normal; } }

        // Mono does not notice a copy of a handle that has been freed, and frees whatever took its place.
        ulong OpenHandle(string ifEmpty)
        {
            if (!Handles.IsOpen(handle))
                throw new InvalidOperationException(handle == 0 ? ifEmpty : "The handle has been freed already, through a copy of it.");
            return handle;
        }
    }
}
