using System.Collections.Generic;
using GcLab;
using GcLab.Internal;

namespace System.Collections.Generic
{
    public interface IComparer<in T> { int Compare(T x, T y); }

    public interface IEqualityComparer<in T>
    {
        bool Equals(T x, T y);
        int GetHashCode(T obj);
    }

    public abstract class Comparer<T> : IComparer<T>
    {
        static Comparer<T> standard;

        public static Comparer<T> Default => standard ?? (standard = new DefaultComparer<T>());
        public static Comparer<T> Create(Comparison<T> comparison) =>
            new ComparisonComparer<T>(Require.Given(comparison, "comparison"));

        public abstract int Compare(T x, T y);
    }

    public abstract class EqualityComparer<T> : IEqualityComparer<T>
    {
        static EqualityComparer<T> standard;

        public static EqualityComparer<T> Default => standard ?? (standard = new DefaultEqualityComparer<T>());

        public abstract bool Equals(T x, T y);
        public abstract int GetHashCode(T obj);
    }

    internal sealed class DefaultComparer<T> : Comparer<T>
    {
        public override int Compare(T x, T y) => Values.Compare(x, y);
    }

    internal sealed class ComparisonComparer<T> : Comparer<T>
    {
        readonly Comparison<T> comparison;

        internal ComparisonComparer(Comparison<T> comparison) { this.comparison = comparison; }

        public override int Compare(T x, T y) => comparison(x, y);
    }

    internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
    {
        public override bool Equals(T x, T y) => Values.AreEqual(x, y);
        public override int GetHashCode(T obj) => Values.HashOf(obj);
    }
}

namespace System
{
    public sealed class StringComparer : IComparer<string>, IEqualityComparer<string>
    {
        static StringComparer ordinal, ordinalIgnoreCase, culture, cultureIgnoreCase;

        readonly StringComparison comparison;

        StringComparer(StringComparison comparison) { this.comparison = comparison; }

        public static StringComparer Ordinal => ordinal ??= new StringComparer(StringComparison.Ordinal);
        public static StringComparer OrdinalIgnoreCase =>
            ordinalIgnoreCase ??= new StringComparer(StringComparison.OrdinalIgnoreCase);
        public static StringComparer InvariantCulture =>
            culture ??= new StringComparer(StringComparison.InvariantCulture);
        public static StringComparer InvariantCultureIgnoreCase =>
            cultureIgnoreCase ??= new StringComparer(StringComparison.InvariantCultureIgnoreCase);
        public static StringComparer CurrentCulture => InvariantCulture;
        public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;

        public int Compare(string x, string y) => String.Compare(x, y, comparison);
        public bool Equals(string x, string y) => String.Equals(x, y, comparison);

        public int GetHashCode(string obj)
        {
            Require.NotNull(obj, "obj");
            if (!Collation.IgnoresCase(comparison))
                return obj.GetHashCode();
            int hash = 0;
            foreach (char c in obj)
                hash = hash * 31 + char.ToUpper(c);
            return hash;
        }
    }
}
