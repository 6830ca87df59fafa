// The operators of LINQ that join sequences end to end, or treat them as sets.
using System.Collections.Generic;
using static GcLab.Internal.Require;

namespace System.Linq
{
    public static partial class Enumerable
    {
        public static IEnumerable<T> Concat<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
            Chaining(Given(first, "first"), Given(second, "second"));
        public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T element) =>
            Chaining(Source(source), Repeating(element, 1));
        public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element) =>
            Chaining(Repeating(element, 1), Source(source));
        public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T defaultValue = default) =>
            Defaulting(Source(source), defaultValue);

        static IEnumerable<T> Chaining<T>(IEnumerable<T> first, IEnumerable<T> second)
        {
            foreach (T item in first)
                yield return item;
            foreach (T item in second)
                yield return item;
        }

        static IEnumerable<T> Defaulting<T>(IEnumerable<T> source, T fallback)
        {
            bool any = false;
            foreach (T item in source)
            {
                any = true;
                yield return item;
            }
            if (!any)
                yield return fallback;
        }

        // Sets

        public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null) =>
            Unseen(Source(source), Empty<T>(), item => item, comparer);
        public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) =>
            Unseen(Source(source), Empty<K>(), Given(keySelector, "keySelector"), null);
        public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second,
                                              IEqualityComparer<T> comparer = null) =>
            first.Concat(second).Distinct(comparer);
        public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second,
                                               IEqualityComparer<T> comparer = null) =>
            Unseen(Given(first, "first"), Given(second, "second"), item => item, comparer);
        public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second,
                                                  IEqualityComparer<T> comparer = null) =>
            Intersecting(Given(first, "first"), Given(second, "second"), comparer);

        static IEnumerable<T> Unseen<T, K>(IEnumerable<T> source, IEnumerable<K> known, Func<T, K> keyOf,
                                           IEqualityComparer<K> comparer)
        {
            var seen = new HashSet<K>(known, comparer);
            foreach (T item in source)
                if (seen.Add(keyOf(item)))
                    yield return item;
        }

        static IEnumerable<T> Intersecting<T>(IEnumerable<T> first, IEnumerable<T> second,
                                              IEqualityComparer<T> comparer)
        {
            var wanted = new HashSet<T>(second, comparer);
            foreach (T item in first)
                if (wanted.Remove(item))
                    yield return item;
        }
    }
}
