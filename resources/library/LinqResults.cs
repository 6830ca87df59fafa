// The operators of LINQ that run a query, and give a value or a collection.
using System.Collections.Generic;
using GcLab;
using static GcLab.Internal.Require;

namespace System.Linq
{
    public static partial class Enumerable
    {
        static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");
        static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

        // Collections

        public static List<T> ToList<T>(this IEnumerable<T> source) => new List<T>(Source(source));
        public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer = null) =>
            new HashSet<T>(Source(source), comparer);

        public static T[] ToArray<T>(this IEnumerable<T> source)
        {
            if (!(source is ICollection<T> sized) || sized.Count == 0)
                return source.ToList().ToArray();
            var array = new T[sized.Count];
            sized.CopyTo(array, 0);
            return array;
        }

        public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                          IEqualityComparer<K> comparer = null) =>
            source.ToDictionary(keySelector, item => item, comparer);

        public static Dictionary<K, E> ToDictionary<T, K, E>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                             Func<T, E> elementSelector,
                                                             IEqualityComparer<K> comparer = null)
        {
            var dictionary = new Dictionary<K, E>(source is ICollection<T> sized ? sized.Count : 0, comparer);
            foreach (T item in Source(source))
                dictionary.Add(keySelector(item), elementSelector(item));
            return dictionary;
        }

        // Questions

        public static bool Any<T>(this IEnumerable<T> source) => TryFirst(source, null, out T first);
        public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryFirst(source, Given(predicate, "predicate"), out T first);

        public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate)
        {
            NotNull(predicate, "predicate");
            foreach (T item in Source(source))
                if (!predicate(item))
                    return false;
            return true;
        }

        public static bool Contains<T>(this IEnumerable<T> source, T value) =>
            source is ICollection<T> collection ? collection.Contains(value) : source.Contains(value, null);

        public static bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer)
        {
            foreach (T item in Source(source))
                if (comparer == null ? Values.AreEqual(item, value) : comparer.Equals(item, value))
                    return true;
            return false;
        }

        public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second,
                                            IEqualityComparer<T> comparer = null)
        {
            comparer ??= EqualityComparer<T>.Default;
            using IEnumerator<T> others = Given(second, "second").GetEnumerator();
            foreach (T item in Given(first, "first"))
                if (!others.MoveNext() || !comparer.Equals(item, others.Current))
                    return false;
            return !others.MoveNext();
        }

        public static int Count<T>(this IEnumerable<T> source) =>
            source is ICollection<T> sized ? sized.Count : checked((int)source.LongCount());

        public static long LongCount<T>(this IEnumerable<T> source)
        {
            long count = 0;
            foreach (T item in Source(source))
                count++;
            return count;
        }

        public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate)
        {
            NotNull(predicate, "predicate");
            int count = 0;
            foreach (T item in Source(source))
                if (predicate(item))
                    count = checked(count + 1);
            return count;
        }

        // Single elements

        public static T First<T>(this IEnumerable<T> source) =>
            TryFirst(source, null, out T found) ? found : throw NoElements();
        public static T First<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryFirst(source, Given(predicate, "predicate"), out T found) ? found : throw NoMatch();
        public static T FirstOrDefault<T>(this IEnumerable<T> source) =>
            TryFirst(source, null, out T found) ? found : default;
        public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryFirst(source, Given(predicate, "predicate"), out T found) ? found : default;
        public static T FirstOrDefault<T>(this IEnumerable<T> source, T defaultValue) =>
            TryFirst(source, null, out T found) ? found : defaultValue;
        public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate, T defaultValue) =>
            TryFirst(source, Given(predicate, "predicate"), out T found) ? found : defaultValue;

        public static T Last<T>(this IEnumerable<T> source) =>
            TryLast(source, null, out T found) ? found : throw NoElements();
        public static T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryLast(source, Given(predicate, "predicate"), out T found) ? found : throw NoMatch();
        public static T LastOrDefault<T>(this IEnumerable<T> source) =>
            TryLast(source, null, out T found) ? found : default;
        public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryLast(source, Given(predicate, "predicate"), out T found) ? found : default;
        public static T LastOrDefault<T>(this IEnumerable<T> source, T defaultValue) =>
            TryLast(source, null, out T found) ? found : defaultValue;
        public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate, T defaultValue) =>
            TryLast(source, Given(predicate, "predicate"), out T found) ? found : defaultValue;

        public static T Single<T>(this IEnumerable<T> source) =>
            TryOnly(source, null, out T found) ? found : throw NoElements();
        public static T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryOnly(source, Given(predicate, "predicate"), out T found) ? found : throw NoMatch();
        public static T SingleOrDefault<T>(this IEnumerable<T> source) =>
            TryOnly(source, null, out T found) ? found : default;
        public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            TryOnly(source, Given(predicate, "predicate"), out T found) ? found : default;
        public static T SingleOrDefault<T>(this IEnumerable<T> source, T defaultValue) =>
            TryOnly(source, null, out T found) ? found : defaultValue;
        public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate, T defaultValue) =>
            TryOnly(source, Given(predicate, "predicate"), out T found) ? found : defaultValue;

        public static T ElementAt<T>(this IEnumerable<T> source, int index) =>
            source is IList<T> list ? list[index]
            : index >= 0 && TryFirst(source.Skip(index), null, out T found) ? found
            : throw new ArgumentOutOfRangeException("index");
        public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index) =>
            index < 0 ? default : source.Skip(index).FirstOrDefault();

        // In these three, no predicate means any element.

        static bool TryFirst<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            if ((object)predicate == null && source is Ordering<T> sorted)
                source = sorted.Least(1);
            foreach (T item in Source(source))
            {
                found = item;
                if ((object)predicate == null || predicate(item))
                    return true;
            }
            found = default;
            return false;
        }

        static bool TryLast<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            bool any = false;
            found = default;
            if (source is IList<T> list)
            {
                for (int i = list.Count - 1; i >= 0 && !any; i--)
                {
                    found = list[i];
                    any = (object)predicate == null || predicate(found);
                }
                return any;
            }
            foreach (T item in Source(source))
                if ((object)predicate == null || predicate(item))
                    (found, any) = (item, true);
            return any;
        }

        static bool TryOnly<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
        {
            bool any = false;
            found = default;
            foreach (T item in Source(source))
            {
                if ((object)predicate != null && !predicate(item))
                    continue;
                if (any)
                    throw new InvalidOperationException(
                        "Sequence contains more than one " +
                        ((object)predicate == null ? "element" : "matching element"));
                (found, any) = (item, true);
            }
            return any;
        }

        // Folding

        public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func)
        {
            NotNull(func, "func");
            using IEnumerator<T> items = Source(source).GetEnumerator();
            T result = items.MoveNext() ? items.Current : throw NoElements();
            while (items.MoveNext())
                result = func(result, items.Current);
            return result;
        }

        public static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> func)
        {
            NotNull(func, "func");
            foreach (T item in Source(source))
                seed = func(seed, item);
            return seed;
        }

        public static R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> func,
                                           Func<A, R> resultSelector) => resultSelector(source.Aggregate(seed, func));

        public static T Min<T>(this IEnumerable<T> source) => source.MinBy(item => item);
        public static T Max<T>(this IEnumerable<T> source) => source.MaxBy(item => item);
        public static R Min<T, R>(this IEnumerable<T> source, Func<T, R> selector) => source.Select(selector).Min();
        public static R Max<T, R>(this IEnumerable<T> source, Func<T, R> selector) => source.Select(selector).Max();
        public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) =>
            Extreme(source, Given(keySelector, "keySelector"), false);
        public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector) =>
            Extreme(source, Given(keySelector, "keySelector"), true);

        // A null key loses to any other. An empty sequence gives null if T can be null.
        static T Extreme<T, K>(IEnumerable<T> source, Func<T, K> keyOf, bool greatest)
        {
            T best = default;
            K bestKey = default;
            bool any = false;
            foreach (T item in Source(source))
            {
                K key = keyOf(item);
                if (!any || key != null && (bestKey == null || (greatest ? Values.Compare(key, bestKey) > 0
                                                                         : Values.Compare(key, bestKey) < 0)))
                    (best, bestKey, any) = (item, key, true);
            }
            return any || best == null ? best : throw NoElements();
        }
    }
}
