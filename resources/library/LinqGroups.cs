// The operators of LINQ that read all of a sequence before they give its first element.
using System.Collections;
using System.Collections.Generic;
using GcLab;
using GcLab.Internal;
using static GcLab.Internal.Require;

namespace System.Linq
{
    public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement> { TKey Key { get; } }

    public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
    {
        int Count { get; }
        IEnumerable<TElement> this[TKey key] { get; }
        bool Contains(TKey key);
    }

    public interface IOrderedEnumerable<T> : IEnumerable<T> { }

    public static partial class Enumerable
    {
        public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source) => Reversing(Source(source));

        static IEnumerable<T> Reversing<T>(IEnumerable<T> source)
        {
            T[] items = source.ToArray();
            for (int i = items.Length - 1; i >= 0; i--)
                yield return items[i];
        }

        public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.OrderBy(item => item);
        public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) =>
            source.OrderByDescending(item => item);
        public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                          IComparer<K> comparer = null) =>
            new Ordering<T, K>(Source(source), null, keySelector, comparer, false);
        public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                                    IComparer<K> comparer = null) =>
            new Ordering<T, K>(Source(source), null, keySelector, comparer, true);
        public static IOrderedEnumerable<T> ThenBy<T, K>(this IOrderedEnumerable<T> source, Func<T, K> keySelector,
                                                         IComparer<K> comparer = null) =>
            Refined((Ordering<T>)Source(source), keySelector, comparer, false);
        public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IOrderedEnumerable<T> source,
                                                                   Func<T, K> keySelector,
                                                                   IComparer<K> comparer = null) =>
            Refined((Ordering<T>)Source(source), keySelector, comparer, true);

        static Ordering<T> Refined<T, K>(Ordering<T> major, Func<T, K> keyOf, IComparer<K> comparer, bool descending) =>
            new Ordering<T, K>(major.source, major, keyOf, comparer, descending);

        public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                   IEqualityComparer<K> comparer = null) =>
            source.ToLookup(keySelector, item => item, comparer);

        public static ILookup<K, E> ToLookup<T, K, E>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                      Func<T, E> elementSelector, IEqualityComparer<K> comparer = null)
        {
            var lookup = new Lookup<K, E>(comparer);
            foreach (T item in Source(source))
                lookup.GroupFor(keySelector(item)).Add(elementSelector(item));
            return lookup;
        }

        public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                                 IEqualityComparer<K> comparer = null) =>
            source.GroupBy(keySelector, item => item, comparer);
        public static IEnumerable<IGrouping<K, E>> GroupBy<T, K, E>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                                    Func<T, E> elementSelector,
                                                                    IEqualityComparer<K> comparer = null) =>
            Grouping(Source(source), Given(keySelector, "keySelector"), elementSelector, comparer);
        public static IEnumerable<R> GroupBy<T, K, R>(this IEnumerable<T> source, Func<T, K> keySelector,
                                                      Func<K, IEnumerable<T>, R> resultSelector,
                                                      IEqualityComparer<K> comparer = null) =>
            source.GroupBy(keySelector, comparer).Select(group => resultSelector(group.Key, group));
        public static IEnumerable<KeyValuePair<K, int>> CountBy<T, K>(this IEnumerable<T> source,
                                                                      Func<T, K> keySelector,
                                                                      IEqualityComparer<K> keyComparer = null) =>
            source.GroupBy(keySelector, keyComparer).Select(group => KeyValuePair.Create(group.Key, group.Count()));

        static IEnumerable<IGrouping<K, E>> Grouping<T, K, E>(IEnumerable<T> source, Func<T, K> keyOf,
                                                              Func<T, E> elementOf, IEqualityComparer<K> comparer)
        {
            foreach (IGrouping<K, E> group in source.ToLookup(keyOf, elementOf, comparer))
                yield return group;
        }

        public static IEnumerable<R> Join<T, U, K, R>(this IEnumerable<T> outer, IEnumerable<U> inner,
                                                      Func<T, K> outerKeySelector, Func<U, K> innerKeySelector,
                                                      Func<T, U, R> resultSelector) =>
            Flattening(outer.GroupJoin(inner, outerKeySelector, innerKeySelector,
                                       (item, matches) => matches.Select(match => resultSelector(item, match))));

        public static IEnumerable<R> GroupJoin<T, U, K, R>(this IEnumerable<T> outer, IEnumerable<U> inner,
                                                           Func<T, K> outerKeySelector, Func<U, K> innerKeySelector,
                                                           Func<T, IEnumerable<U>, R> resultSelector) =>
            Matching(Given(outer, "outer"), Given(inner, "inner"), outerKeySelector, innerKeySelector, resultSelector);

        static IEnumerable<R> Matching<T, U, K, R>(IEnumerable<T> outer, IEnumerable<U> inner, Func<T, K> outerKeyOf,
                                                   Func<U, K> innerKeyOf, Func<T, IEnumerable<U>, R> combine)
        {
            ILookup<K, U> lookup = null;
            foreach (T item in outer)
            {
                lookup ??= inner.ToLookup(innerKeyOf);
                K key = outerKeyOf(item);
                yield return combine(item, key == null ? Empty<U>() : lookup[key]);
            }
        }
    }

    // It sorts the elements' places, and the places decide a tie, which makes it stable.
    internal abstract class Ordering<T> : IOrderedEnumerable<T>
    {
        internal IEnumerable<T> source;

        internal abstract IComparer<int> OrderOfPlaces(T[] items, IComparer<int> tieBreaker);
        // It sorts only as far as it must.
        internal abstract IEnumerable<T> Least(int count);

        public IEnumerator<T> GetEnumerator() => Least(int.MaxValue).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    internal sealed class Ordering<T, K> : Ordering<T>
    {
        readonly Ordering<T> major;
        readonly Func<T, K> keyOf;
        readonly IComparer<K> comparer;
        readonly bool descending;

        internal Ordering(IEnumerable<T> source, Ordering<T> major, Func<T, K> keyOf, IComparer<K> comparer,
                          bool descending)
        {
            this.source = source;
            this.major = major;
            this.keyOf = Given(keyOf, "keySelector");
            this.comparer = comparer;
            this.descending = descending;
        }

        internal override IEnumerable<T> Least(int count)
        {
            T[] items = source.ToArray();
            var places = new int[items.Length];
            for (int i = 0; i < places.Length; i++)
                places[i] = i;
            int wanted = Math.Min(count, places.Length);
            IComparer<int> order = OrderOfPlaces(items, null);
            new Sorter<int, int> { keys = places, comparer = order, unwanted = places.Length - wanted }
                .Sort(0, places.Length);
            for (int i = 0; i < wanted; i++)
                yield return items[places[i]];
        }

        internal override IComparer<int> OrderOfPlaces(T[] items, IComparer<int> tieBreaker)
        {
            var order = new KeyOrder<K> { comparer = comparer, descending = descending, tieBreaker = tieBreaker };
            IComparer<int> whole = major == null ? order : major.OrderOfPlaces(items, order);
            order.keys = new K[items.Length];
            for (int i = 0; i < items.Length; i++)
                order.keys[i] = keyOf(items[i]);
            return whole;
        }
    }

    internal sealed class KeyOrder<K> : IComparer<int>
    {
        internal K[] keys;
        internal IComparer<K> comparer;
        internal IComparer<int> tieBreaker;
        internal bool descending;

        public int Compare(int x, int y)
        {
            int order = comparer == null ? Values.Compare(keys[x], keys[y]) : comparer.Compare(keys[x], keys[y]);
            if (order == 0)
                return tieBreaker == null ? x - y : tieBreaker.Compare(x, y);
            return order > 0 == descending ? -1 : 1;
        }
    }

    internal sealed class Group<K, E> : List<E>, IGrouping<K, E>
    {
        internal Group(K key) : base(1) { Key = key; }

        public K Key { get; }
    }

    internal sealed class Lookup<K, E> : ILookup<K, E>
    {
        readonly List<IGrouping<K, E>> groups = new List<IGrouping<K, E>>();
        readonly Dictionary<K, Group<K, E>> byKey;
        // A Dictionary takes no null key.
        Group<K, E> ofNull;

        internal Lookup(IEqualityComparer<K> comparer) { byKey = new Dictionary<K, Group<K, E>>(comparer); }

        public int Count => groups.Count;
        public IEnumerable<E> this[K key] => Find(key) ?? Enumerable.Empty<E>();
        public bool Contains(K key) => Find(key) != null;
        public IEnumerator<IGrouping<K, E>> GetEnumerator() => groups.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        Group<K, E> Find(K key) => key == null ? ofNull : byKey.TryGetValue(key, out Group<K, E> group) ? group : null;

        internal Group<K, E> GroupFor(K key)
        {
            Group<K, E> group = Find(key);
            if (group != null)
                return group;
            groups.Add(group = new Group<K, E>(key));
            return key == null ? ofNull = group : byKey[key] = group;
        }
    }
}
