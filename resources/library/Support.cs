// What the compiler calls for the language's own features.
using System;
using GcLab.Internal;

namespace GcLab.Internal
{
    internal static class Support
    {
        // These are no natives: the compiler puts the answer in place of the call, once it knows T. In the library,
        // the branch of an `if` or a `?` that such an answer rules out is not compiled.
        internal static extern T Create<T>();
        internal static extern string NameOf<T>();
        internal static extern bool IsEnum<T>();
        internal static extern bool IsNullable<T>();
        internal static extern bool Implements<T, I>();
        internal static extern bool HoldsReferences<T>();
        // These two are only for an enum or an integer.
        internal static extern long BitsOf<T>(T value);
        internal static extern bool IsSigned<T>();
        // These two are only for a `U?`. They become calls of AreNullablesEqual<U> and CompareNullables<U>.
        internal static extern bool AreEqualAsNullables<T>(T x, T y);
        internal static extern int CompareAsNullables<T>(T x, T y);

        static Type TypeOf<T>() => IsEnum<T>() ? new EnumType<T>() : new Type(NameOf<T>());
        static T Clone<T>(T original) where T : class => (T)Vm.Clone(original);

        static T Throw<T>(Exception exception) { throw exception; }

        static T FailToMatch<T>() => throw new System.Runtime.CompilerServices.SwitchExpressionException();

        static object Box<T>(T? value) where T : struct => value.HasValue ? (object)value.GetValueOrDefault() : null;
        static T? Unbox<T>(object box) where T : struct => box == null ? default(T?) : (T)box;
        static T? TryUnbox<T>(object box) where T : struct => box is T value ? value : default(T?);
        static bool AreNullablesEqual<T>(T? x, T? y) where T : struct =>
            x.HasValue && y.HasValue ? Values.AreEqual(x.GetValueOrDefault(), y.GetValueOrDefault()) : x.HasValue == y.HasValue;
        static int CompareNullables<T>(T? x, T? y) where T : struct =>
            x.HasValue && y.HasValue ? Values.Compare(x.GetValueOrDefault(), y.GetValueOrDefault()) : x.HasValue.CompareTo(y.HasValue);
        static bool? And(bool? left, bool? right) => left == true || right == false ? right : left;
        static bool? Or(bool? left, bool? right) => left == false || right == true ? right : left;

        static string SliceString(string text, int from, int to) => text.Substring(from, to - from);

        static T[] SliceArray<T>(T[] array, int from, int to)
        {
            if ((uint)to > (uint)array.Length || (uint)from > (uint)to)
                throw new ArgumentOutOfRangeException("length");
            var slice = new T[to - from];
            Array.Copy(array, from, slice, 0, slice.Length);
            return slice;
        }

        static object RequireTarget(object target, bool isVirtual)
        {
            if (target == null && isVirtual)
                throw new NullReferenceException();
            return target ?? throw new ArgumentException("Value does not fall within the expected range.");
        }

        static object Lock(object obj) => obj ?? throw new ArgumentNullException();

        static D PartOf<D>(D list, int index) where D : Delegate => (D)list.parts[index];
        static bool HasPartAfter(Delegate list, int index) => index + 1 < list.parts.Length;

        static D Combine<D>(D first, D second) where D : Delegate
        {
            if (first == null || second == null)
                return first ?? second;
            var parts = new Delegate[first.Count + second.Count];
            first.CopyTo(parts, 0);
            second.CopyTo(parts, first.Count);
            return ListOf<D>(parts);
        }

        // Takes out the last run of parts that equals `removed`.
        static D Remove<D>(D source, D removed) where D : Delegate
        {
            if (source == null || removed == null)
                return source;
            int left = source.Count - removed.Count, start = left;
            object target = removed[0].target;
            while (start >= 0 && !(source[start].target == target && source.HasAt(start, removed)))
                start--;
            if (start < 0)
                return source;
            if (left <= 1)
                return left == 0 ? null : (D)source[start == 0 ? removed.Count : 0];
            var parts = new Delegate[left];
            Arrays.Copy(source.parts, 0, parts, 0, start);
            Arrays.Copy(source.parts, start + removed.Count, parts, start, left - start);
            return ListOf<D>(parts);
        }

        static D ListOf<D>(Delegate[] parts) where D : Delegate
        {
            D list = Create<D>();
            list.parts = parts;
            return list;
        }
    }
}

namespace GcLab
{
    // The default equality and order of any type. They box nothing that has IEquatable<T> or IComparable<T>, and no
    // enum. It is public because the members that the compiler writes for a record call it.
    public static class Values
    {
        public static bool AreEqual<T>(T x, T y)
        {
            if (Support.IsEnum<T>())
                return Support.BitsOf(x) == Support.BitsOf(y);
            if (Support.IsNullable<T>())
                return Support.AreEqualAsNullables(x, y);
            if (x == null)
                return y == null;
            if (y == null)
                return false;
            return Support.Implements<T, IEquatable<T>>() ? ((IEquatable<T>)x).Equals(y) : x.Equals(y);
        }

        public static int HashOf<T>(T value) =>
            Support.IsEnum<T>() ? Support.BitsOf(value).GetHashCode() : value == null ? 0 : value.GetHashCode();

        public static int Compare<T>(T x, T y)
        {
            if (Support.IsEnum<T>())
                return Support.IsSigned<T>() ? Support.BitsOf(x).CompareTo(Support.BitsOf(y))
                                             : ((ulong)Support.BitsOf(x)).CompareTo((ulong)Support.BitsOf(y));
            if (Support.IsNullable<T>())
                return Support.CompareAsNullables(x, y);
            if (x == null)
                return y == null ? 0 : -1;
            if (y == null)
                return 1;
            if (Support.Implements<T, IComparable<T>>())
                return ((IComparable<T>)x).CompareTo(y);
            return x is IComparable ? ((IComparable)x).CompareTo(y)
                                    : throw new ArgumentException("At least one object must implement IComparable.");
        }

        public static bool AreOfOneType(object one, object other) => Type.AreSame(one, other);

        internal static string TextOf<T>(T value) => value == null ? "" : value.ToString();
    }
}

namespace System.Runtime.CompilerServices
{
    public sealed class SwitchExpressionException : InvalidOperationException
    {
        public SwitchExpressionException() : base("Non-exhaustive switch expression failed to match its input.") { }
    }
}
