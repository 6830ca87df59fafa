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
            source is List<T> list ? Filtering(list, Given(predicate, "predicate"))
            : source is T[] array ? Filtering(array, Given(predicate, "predicate"))
            : Filtering(Source(source), Given(predicate, "predicate"));
        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
            Filtering(Source(source), Given(predicate, "predicate"));

        // As in Mono, Where and Select need no enumerator in the heap for an array or a list.
        static IEnumerable<T> Filtering<T>(T[] source, Func<T, bool> predicate)
        {
            foreach (T item in source)
                if (predicate(item))
                    yield return item;
        }

        static IEnumerable<T> Filtering<T>(List<T> source, Func<T, bool> predicate)
        {
            foreach (T item in source)
                if (predicate(item))
                    yield return item;
        }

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

        public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count) =>
            count > 0 && source is Ordering<T> ordering ? ordering.Least(count) : Taking(Source(source), count);
        public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) => Skipping(Source(source), count);
        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            Taking(Source(source), Given(predicate, "predicate"));
        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
            Skipping(Source(source), Given(predicate, "predicate"));
        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
            source.Index().TakeWhile(at => predicate(at.Item, at.Index)).Select(at => at.Item);
        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
            source.Index().SkipWhile(at => predicate(at.Item, at.Index)).Select(at => at.Item);
        public static IEnumerable<(int Index, T Item)> Index<T>(this IEnumerable<T> source) =>
            source.Select((item, index) => (index, item));
        public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count) =>
            Ending(Source(source), count, true);
        public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count) =>
            Ending(Source(source), count, false);

        static IEnumerable<T> Taking<T>(IEnumerable<T> source, int count)
        {
            if (count <= 0)
                yield break;
            if (source is IList<T> list)
            {
                for (int i = 0; i < count && i < list.Count; i++)
                    yield return list[i];
                yield break;
            }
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
            source is List<T> list ? Mapping(list, Given(selector, "selector"))
            : source is T[] array ? Mapping(array, Given(selector, "selector"))
            : Mapping(Source(source), Given(selector, "selector"));
        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector) =>
            Mapping(Source(source), Given(selector, "selector"));

        static IEnumerable<R> Mapping<T, R>(T[] source, Func<T, R> selector)
        {
            foreach (T item in source)
                yield return selector(item);
        }

        static IEnumerable<R> Mapping<T, R>(List<T> source, Func<T, R> selector)
        {
            foreach (T item in source)
                yield return selector(item);
        }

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
            this IEnumerable<T> source, Func<T, int, IEnumerable<U>> collectionSelector,
            Func<T, U, R> resultSelector) =>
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
    }
}
