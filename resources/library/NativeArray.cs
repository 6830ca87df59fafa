using System;
using GcLab.Internal;

namespace GcLab
{
    public enum ReleaseMode { WriteBack, Commit, Abort }

    // An array of numbers as native code has it: a copy, or the array itself, pinned. docs/native-access.md says
    // which, and what each release mode does.
    public struct NativeArray : IDisposable
    {
        // As the VM numbers them.
        enum Scalar { None = -1, I8, U8, I16, U16, I32, U32, I64, U64, F32, F64 }

        readonly ulong handle;
        readonly Scalar scalar;
        public readonly int Length;

        NativeArray(Array array, bool critical)
        {
            if (array == null)
                throw new ArgumentNullException("array");
            scalar = ScalarOf(array);
            if (scalar == Scalar.None)
                throw new ArgumentException("Native code can only be lent an array of numbers.");
            Length = array.Length;
            handle = Open(array, critical);
        }

        public static NativeArray Get(Array array) { return new NativeArray(array, false); }
        public static NativeArray GetCritical(Array array) { return new NativeArray(array, true); }

        public bool IsCopy { get { return Copies(OpenHandle); } }

        // An integer element's value; of a float or a double, its bits.
        public long this[int index]
        {
            get
            {
                ulong bits = Read(OpenHandle, index);
                switch (scalar)
                {
                    case Scalar.I8: return (sbyte)bits;
                    case Scalar.I16: return (short)bits;
                    case Scalar.I32: return (int)bits;
                    default: return (long)bits;
                }
            }
        }

        // A method, because C# lets nothing be assigned through a struct in a using statement.
        public void Set(int index, long value) { Write(OpenHandle, index, (ulong)value); }

        public void Release(ReleaseMode mode)
        {
            if (mode < ReleaseMode.WriteBack || mode > ReleaseMode.Abort)
                throw new ArgumentOutOfRangeException("mode");
            Close(OpenHandle, mode);
        }

        // Writes back, unless it has been released already.
        public void Dispose()
        {
            if (Handles.IsOpen(handle))
                Close(handle, ReleaseMode.WriteBack);
        }

        ulong OpenHandle
        {
            get
            {
                if (!Handles.IsOpen(handle))
                    throw new InvalidOperationException(handle == 0 ? "The native array was never got."
                                                                    : "The native array has been released already.");
                return handle;
            }
        }

        static extern Scalar ScalarOf(Array array);
        static extern ulong Open(Array array, bool critical);
        static extern bool Copies(ulong handle);
        static extern void Close(ulong handle, ReleaseMode mode);
        static extern ulong Read(ulong handle, int index);
        static extern void Write(ulong handle, int index, ulong bits);
    }
}
