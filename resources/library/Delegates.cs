namespace System
{
    // The compiler derives a class from a delegate's type for each method or lambda, and overrides Invoke there. An
    // object of the delegate's type itself is a list of those.
    public abstract class Delegate
    {
        internal object target;
        internal Delegate[] parts;
        // Mono keeps code pointers and a method's description here, which makes a delegate 128 bytes.
        long unused1, unused2, unused3, unused4, unused5, unused6, unused7, unused8, unused9, unused10, unused11, unused12;

        public object Target => this[Count - 1].target;

        internal int Count => parts == null ? 1 : parts.Length;
        internal Delegate this[int index] => parts == null ? this : parts[index];

        public Delegate[] GetInvocationList() => parts == null ? new[] { this } : (Delegate[])parts.Clone();

        internal void CopyTo(Delegate[] list, int at)
        {
            if (parts == null)
                list[at] = this;
            else
                GcLab.Internal.Arrays.Copy(parts, 0, list, at, parts.Length);
        }

        // Whether all of the other's parts come in this one, from `start` on.
        internal bool HasAt(int start, Delegate other)
        {
            for (int i = 0; i < other.Count; i++)
                if (!Type.AreSame(this[start + i], other[i]) || this[start + i].target != other[i].target)
                    return false;
            return true;
        }

        public override bool Equals(object obj) => obj is Delegate other && other.Count == Count && HasAt(0, other);
        public override int GetHashCode() => GcLab.Internal.Vm.TypeNumber(this[0]);
        public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
        public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);
    }

    public delegate void Action();
    public delegate void Action<in T>(T obj);
    public delegate void Action<in T1, in T2>(T1 arg1, T2 arg2);
    public delegate void Action<in T1, in T2, in T3>(T1 arg1, T2 arg2, T3 arg3);
    public delegate void Action<in T1, in T2, in T3, in T4>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);
    public delegate void Action<in T1, in T2, in T3, in T4, in T5>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5);
    public delegate void Action<in T1, in T2, in T3, in T4, in T5, in T6>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6);

    public delegate TResult Func<out TResult>();
    public delegate TResult Func<in T, out TResult>(T arg);
    public delegate TResult Func<in T1, in T2, out TResult>(T1 arg1, T2 arg2);
    public delegate TResult Func<in T1, in T2, in T3, out TResult>(T1 arg1, T2 arg2, T3 arg3);
    public delegate TResult Func<in T1, in T2, in T3, in T4, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4);
    public delegate TResult Func<in T1, in T2, in T3, in T4, in T5, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5);
    public delegate TResult Func<in T1, in T2, in T3, in T4, in T5, in T6, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6);

    public delegate bool Predicate<in T>(T obj);
    public delegate int Comparison<in T>(T x, T y);
    public delegate TOutput Converter<in TInput, out TOutput>(TInput input);
    public delegate void EventHandler(object sender, EventArgs e);
    public delegate void EventHandler<TEventArgs>(object sender, TEventArgs e);

    public class EventArgs
    {
        public static readonly EventArgs Empty = new EventArgs();
    }
}
