// The operators of LINQ that make one sequence from others, an element at a time. Each checks its arguments at once,
// and leaves the work to an iterator.
using System.Collections;
using System.Collections.Generic;
using static GcLab.Internal.Require;

namespace System.Linq
{
    public static partial class Enumerable
    {
        static IEnumerable<T> Source<T>(IEnumerable<T> source) => source ?? throw new ArgumentNullException("source");

        public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source) => source;
        public static IEnumerable<T> Empty<T>() => Array.Empty<T>();

        public static IEnumerable<int> Range(int start, int count) =>
            count < 0 || start + (count - 1L) > int.MaxValue ? throw new ArgumentOutOfRangeException("count")
                                                             : Counting(start, count);

        static IEnumerable<int> Counting(int start, int count)
        {
            for (int i = 0; i < count; i++)
                yield return start + i;
        }

        public static IEnumerable<T> Repeat<T>(T element, int count) =>
            count < 0 ? throw new ArgumentOutOfRangeException("count") : Repeating(element, count);

        static IEnumerable<T> Repeating<T>(T element, int count)
        {
            for (int i = 0; i < count; i++)
                yield return element;
        }

        // Filtering

        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            Filtering(Source(source), Given(predicate, "predicate"));
        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
            Filtering(Source(source), Given(predicate, "predicate"));

        static IEnumerable<T> Filtering<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            foreach (T item in source)
                if (predicate(item))
                    yield return item;
        }

        static IEnumerable<T> Filtering<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
        {
            int index = 0;
            foreach (T item in source)
                if (predicate(item, index++))
                    yield return item;
        }

        public static IEnumerable<T> OfType<T>(this IEnumerable source) => Casting<T>(Given(source, "source"), true);
        public static IEnumerable<T> Cast<T>(this IEnumerable source) =>
            source as IEnumerable<T> ?? Casting<T>(Given(source, "source"), false);

        static IEnumerable<T> Casting<T>(IEnumerable source, bool skipOthers)
        {
            foreach (object item in source)
                if (!skipOthers || item is T)
                    yield return (T)item;
        }

        public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count) => Taking(Source(source), count);
        public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) => Skipping(Source(source), count);
        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            Taking(Source(source), Given(predicate, "predicate"));
        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            Skipping(Source(source), Given(predicate, "predicate"));
        public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count) =>
            Ending(Source(source), count, true);
        public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count) =>
            Ending(Source(source), count, false);

        static IEnumerable<T> Taking<T>(IEnumerable<T> source, int count)
        {
            if (count <= 0)
                yield break;
            int taken = 0;
            foreach (T item in source)
            {
                yield return item;
                if (++taken == count)
                    break;
            }
        }

        static IEnumerable<T> Skipping<T>(IEnumerable<T> source, int count)
        {
            if (source is IList<T> list)
            {
                for (int i = Math.Max(count, 0); i < list.Count; i++)
                    yield return list[i];
                yield break;
            }
            int skipped = 0;
            foreach (T item in source)
            {
                if (skipped < count)
                    skipped++;
                else
                    yield return item;
            }
        }

        static IEnumerable<T> Taking<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            foreach (T item in source)
            {
                if (!predicate(item))
                    break;
                yield return item;
            }
        }

        static IEnumerable<T> Skipping<T>(IEnumerable<T> source, Func<T, bool> predicate)
        {
            bool started = false;
            foreach (T item in source)
                if (started || (started = !predicate(item)))
                    yield return item;
        }

        // The last `count` elements, or all the others.
        static IEnumerable<T> Ending<T>(IEnumerable<T> source, int count, bool wantsEnd)
        {
            var end = new Queue<T>();
            foreach (T item in source)
            {
                end.Enqueue(item);
                if (end.Count <= count)
                    continue;
                T earlier = end.Dequeue();
                if (!wantsEnd)
                    yield return earlier;
            }
            while (wantsEnd && end.Count > 0)
                yield return end.Dequeue();
        }

        // Projecting

        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> selector) =>
            Mapping(Source(source), Given(selector, "selector"));
        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector) =>
            Mapping(Source(source), Given(selector, "selector"));

        static IEnumerable<R> Mapping<T, R>(IEnumerable<T> source, Func<T, R> selector)
        {
            foreach (T item in source)
                yield return selector(item);
        }

        static IEnumerable<R> Mapping<T, R>(IEnumerable<T> source, Func<T, int, R> selector)
        {
            int index = 0;
            foreach (T item in source)
                yield return selector(item, index++);
        }

        public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> selector) =>
            Flattening(source.Select(selector));
        public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source,
                                                      Func<T, int, IEnumerable<R>> selector) =>
            Flattening(source.Select(selector));
        public static IEnumerable<R> SelectMany<T, U, R>(
            this IEnumerable<T> source, Func<T, IEnumerable<U>> collectionSelector, Func<T, U, R> resultSelector) =>
            source.SelectMany((T item, int index) => collectionSelector(item), resultSelector);
        public static IEnumerable<R> SelectMany<T, U, R>(
            this IEnumerable<T> source, Func<T, int, IEnumerable<U>> collectionSelector, Func<T, U, R> resultSelector) =>
            Pairing(Source(source), collectionSelector, Given(resultSelector, "resultSelector"));

        static IEnumerable<T> Flattening<T>(IEnumerable<IEnumerable<T>> parts)
        {
            foreach (IEnumerable<T> part in parts)
                foreach (T item in part)
                    yield return item;
        }

        static IEnumerable<R> Pairing<T, U, R>(IEnumerable<T> source, Func<T, int, IEnumerable<U>> partners,
                                               Func<T, U, R> combine)
        {
            int index = 0;
            foreach (T item in source)
                foreach (U partner in partners(item, index++))
                    yield return combine(item, partner);
        }

        public static IEnumerable<(T First, U Second)> Zip<T, U>(this IEnumerable<T> first, IEnumerable<U> second) =>
            first.Zip(second, (one, other) => (one, other));
        public static IEnumerable<R> Zip<T, U, R>(this IEnumerable<T> first, IEnumerable<U> second,
                                                  Func<T, U, R> resultSelector) =>
            Zipping(Given(first, "first"), Given(second, "second"), Given(resultSelector, "resultSelector"));

        static IEnumerable<R> Zipping<T, U, R>(IEnumerable<T> first, IEnumerable<U> second, Func<T, U, R> combine)
        {
            using (IEnumerator<T> left = first.GetEnumerator())
            using (IEnumerator<U> right = second.GetEnumerator())
                while (left.MoveNext() && right.MoveNext())
                    yield return combine(left.Current, right.Current);
        }

        public static IEnumerable<T[]> Chunk<T>(this IEnumerable<T> source, int size) =>
            size < 1 ? throw new ArgumentOutOfRangeException("size") : Chunking(Source(source), size);

        static IEnumerable<T[]> Chunking<T>(IEnumerable<T> source, int size)
        {
            var chunk = new List<T>();
            foreach (T item in source)
            {
                chunk.Add(item);
                if (chunk.Count < size)
                    continue;
                yield return chunk.ToArray();
                chunk.Clear();
            }
            if (chunk.Count > 0)
                yield return chunk.ToArray();
        }

        // Joining end to end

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

        static IEnumerable<T> Intersecting<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
        {
            var wanted = new HashSet<T>(second, comparer);
            foreach (T item in first)
                if (wanted.Remove(item))
                    yield return item;
        }
    }
}
