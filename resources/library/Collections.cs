// What the collections share.
using System;
using System.Collections;
using System.Collections.Generic;
using GcLab.Internal;

namespace System.Collections.Generic
{
    public interface IReadOnlyDictionary<TKey, TValue> : IReadOnlyCollection<KeyValuePair<TKey, TValue>>
    {
        TValue this[TKey key] { get; }
        IEnumerable<TKey> Keys { get; }
        IEnumerable<TValue> Values { get; }
        bool ContainsKey(TKey key);
        bool TryGetValue(TKey key, out TValue value);
    }

    public interface IDictionary<TKey, TValue> : ICollection<KeyValuePair<TKey, TValue>>
    {
        TValue this[TKey key] { get; set; }
        ICollection<TKey> Keys { get; }
        ICollection<TValue> Values { get; }
        void Add(TKey key, TValue value);
        bool ContainsKey(TKey key);
        bool Remove(TKey key);
        bool TryGetValue(TKey key, out TValue value);
    }

    public interface ISet<T> : ICollection<T>
    {
        new bool Add(T item);
        void UnionWith(IEnumerable<T> other);
        void IntersectWith(IEnumerable<T> other);
        void ExceptWith(IEnumerable<T> other);
        void SymmetricExceptWith(IEnumerable<T> other);
        bool IsSubsetOf(IEnumerable<T> other);
        bool IsSupersetOf(IEnumerable<T> other);
        bool IsProperSubsetOf(IEnumerable<T> other);
        bool IsProperSupersetOf(IEnumerable<T> other);
        bool Overlaps(IEnumerable<T> other);
        bool SetEquals(IEnumerable<T> other);
    }

    public struct KeyValuePair<TKey, TValue>
    {
        internal readonly TKey key;
        internal readonly TValue value;

        public KeyValuePair(TKey key, TValue value)
        {
            this.key = key;
            this.value = value;
        }

        public TKey Key => key;
        public TValue Value => value;
        public override string ToString() => "[" + GcLab.Values.TextOf(key) + ", " + GcLab.Values.TextOf(value) + "]";

        public void Deconstruct(out TKey key, out TValue value)
        {
            key = this.key;
            value = this.value;
        }
    }

    public static class KeyValuePair
    {
        public static KeyValuePair<TKey, TValue> Create<TKey, TValue>(TKey key, TValue value) =>
            new KeyValuePair<TKey, TValue>(key, value);
    }

    public class KeyNotFoundException : SystemException
    {
        public KeyNotFoundException() : base("The given key was not present in the dictionary.") { }
        public KeyNotFoundException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public static class CollectionExtensions
    {
        public static TValue GetValueOrDefault<TKey, TValue>(this IReadOnlyDictionary<TKey, TValue> dictionary,
                                                             TKey key, TValue defaultValue = default) =>
            dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;

        public static bool TryAdd<TKey, TValue>(this IDictionary<TKey, TValue> dictionary, TKey key, TValue value)
        {
            if (dictionary.ContainsKey(key))
                return false;
            dictionary.Add(key, value);
            return true;
        }
    }
}

namespace System.Collections.ObjectModel
{
    public class ReadOnlyCollection<T> : CollectionView<T>, IList<T>, IReadOnlyList<T>
    {
        readonly IList<T> list;
        object syncRoot;

        public ReadOnlyCollection(IList<T> list) { this.list = Require.Given(list, "list"); }

        public override int Count => list.Count;
        public T this[int index] => list[index];
        public override bool Contains(T value) => list.Contains(value);
        public int IndexOf(T value) => list.IndexOf(value);
        internal override IEnumerator<T> Enumerate() => list.GetEnumerator();

        T IList<T>.this[int index]
        {
            get => list[index];
            set => throw Refusal();
        }

        void IList<T>.Insert(int index, T item) => throw Refusal();
        void IList<T>.RemoveAt(int index) => throw Refusal();
    }
}

namespace GcLab.Internal
{
    // Shows what another collection holds, and refuses to change it.
    public abstract class CollectionView<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        public abstract int Count { get; }
        public abstract bool Contains(T item);
        internal abstract IEnumerator<T> Enumerate();

        public IEnumerator<T> GetEnumerator() => Enumerate();
        public void CopyTo(T[] array, int index) => Sequences.CopyTo(this, array, index);

        IEnumerator IEnumerable.GetEnumerator() => Enumerate();
        bool ICollection<T>.IsReadOnly => true;
        void ICollection<T>.Add(T item) => throw Refusal();
        void ICollection<T>.Clear() => throw Refusal();
        bool ICollection<T>.Remove(T item) => throw Refusal();

        internal static Exception Refusal() => new NotSupportedException("Collection is read-only.");
    }

    // The members of a dictionary that follow from the others.
    public abstract class Map<TKey, TValue> : ICollection<KeyValuePair<TKey, TValue>>
    {
        public abstract int Count { get; }
        public abstract void Add(TKey key, TValue value);
        public abstract bool Remove(TKey key);
        public abstract bool TryGetValue(TKey key, out TValue value);
        public abstract void Clear();
        internal abstract IEnumerator<KeyValuePair<TKey, TValue>> Enumerate();

        bool Holds(KeyValuePair<TKey, TValue> pair) =>
            TryGetValue(pair.key, out TValue value) && Values.AreEqual(value, pair.value);

        bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
        void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Add(item.key, item.value);
        bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Holds(item);
        bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
            Holds(item) && Remove(item.key);
        void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
            Sequences.CopyTo(this, array, arrayIndex);
        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => Enumerate();
        IEnumerator IEnumerable.GetEnumerator() => Enumerate();

        internal static Exception Missing(TKey key) =>
            new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");

        internal static Exception Duplicate(object key, string parameter = null) =>
            new ArgumentException("An item with the same key has already been added. Key: " + key, parameter);
    }

    // The members of a set that follow from the others.
    public abstract class Set<T> : ISet<T>, IReadOnlyCollection<T>
    {
        public abstract int Count { get; }
        public abstract bool Add(T item);
        public abstract bool Contains(T item);
        public abstract bool Remove(T item);
        public abstract void Clear();
        internal abstract IEnumerator<T> Enumerate();
        // A new set that tells elements apart as this one does.
        internal abstract Set<T> SetOf(IEnumerable<T> items);

        public void CopyTo(T[] array, int arrayIndex = 0) => Sequences.CopyTo(this, array, arrayIndex);

        public virtual int RemoveWhere(Predicate<T> match)
        {
            Require.NotNull(match, "match");
            int before = Count;
            foreach (T item in new List<T>(this))
                if (match(item))
                    Remove(item);
            return before - Count;
        }

        public void UnionWith(IEnumerable<T> other)
        {
            foreach (T item in Require.Given(other, "other"))
                Add(item);
        }

        public void ExceptWith(IEnumerable<T> other)
        {
            if (other == this)
                Clear();
            else
                foreach (T item in Require.Given(other, "other"))
                    Remove(item);
        }

        public void IntersectWith(IEnumerable<T> other)
        {
            Set<T> kept = Like(other);
            RemoveWhere(item => !kept.Contains(item));
        }

        public void SymmetricExceptWith(IEnumerable<T> other)
        {
            Set<T> items = Like(other);
            // These are Mono's two ways, which leave a HashSet in different orders.
            if (other is HashSet<T>)
            {
                foreach (T item in items)
                    if (!Remove(item))
                        Add(item);
                return;
            }
            items.RemoveWhere(Add);
            RemoveWhere(items.Contains);
        }

        public bool Overlaps(IEnumerable<T> other) => HasAny(other, true);
        public bool IsSupersetOf(IEnumerable<T> other) => !HasAny(other, false);
        public bool IsSubsetOf(IEnumerable<T> other) => Like(other).IsSupersetOf(this);
        public bool IsProperSupersetOf(IEnumerable<T> other) => Exceeds(Like(other));
        public bool IsProperSubsetOf(IEnumerable<T> other) => Like(other).Exceeds(this);

        public bool SetEquals(IEnumerable<T> other)
        {
            Set<T> set = Like(other);
            return set.Count == Count && IsSupersetOf(set);
        }

        Set<T> Like(IEnumerable<T> other) => SetOf(Require.Given(other, "other"));
        bool Exceeds(Set<T> other) => Count > other.Count && IsSupersetOf(other);

        bool HasAny(IEnumerable<T> other, bool contained)
        {
            foreach (T item in Require.Given(other, "other"))
                if (Contains(item) == contained)
                    return true;
            return false;
        }

        bool ICollection<T>.IsReadOnly => false;
        void ICollection<T>.Add(T item) => Add(item);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => Enumerate();
        IEnumerator IEnumerable.GetEnumerator() => Enumerate();
    }

    internal static class Sequences
    {
        internal static Exception Modified() =>
            new InvalidOperationException("Collection was modified; enumeration operation may not execute.");

        internal static void CopyTo<T>(ICollection<T> items, T[] array, int index)
        {
            Require.NotNull(array, "array");
            Require.NotNegative(index, "index");
            if (items.Count > array.Length - index)
                throw new ArgumentException("Destination array is not long enough to copy all the items in the " +
                                            "collection. Check array index and length.");
            foreach (T item in items)
                array[index++] = item;
        }

        // Four, then twice as many each time.
        internal static int Grown(int capacity, int needed) =>
            Math.Max(needed, capacity == 0 ? 4 : (int)Math.Min(2L * capacity, int.MaxValue));

        internal static T[] Resized<T>(T[] items, int count, int capacity)
        {
            if (capacity == 0)
                return Array.Empty<T>();
            var resized = new T[capacity];
            if (count > 0)
                Arrays.Copy(items, 0, resized, 0, count);
            return resized;
        }
    }

    // The sizes of Mono's hash tables.
    internal static class Primes
    {
        // As text, because an array would be an object in the heap that is being watched.
        const string Preferred =
            "3 7 11 17 23 29 37 47 59 71 89 107 131 163 197 239 293 353 431 521 631 761 919 1103 1327 1597 1931 " +
            "2333 2801 3371 4049 4861 5839 7013 8419 10103 12143 14591 17519 21023 25229 30293 36353 43627 52361 " +
            "62851 75431 90523 108631 130363 156437 187751 225307 270371 324449 389357 467237 560689 672827 " +
            "807403 968897 1162687 1395263 1674319 2009191 2411033 2893249 3471899 4166287 4999559 5999471 7199369 ";

        internal static int AtLeast(int least)
        {
            int number = 0;
            foreach (char digit in Preferred)
            {
                if (digit == ' ' && number >= least)
                    return number;
                number = digit == ' ' ? 0 : number * 10 + (digit - '0');
            }
            number = least | 1;
            while (!IsOddPrime(number) || number % 101 == 1)
                number += 2;
            return number;
        }

        static bool IsOddPrime(int number)
        {
            for (int divisor = 3; divisor <= number / divisor; divisor += 2)
                if (number % divisor == 0)
                    return false;
            return true;
        }
    }
}
