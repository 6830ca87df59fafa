using System.Collections.ObjectModel;
using GcLab.Internal;

namespace System.Collections.Generic
{
    public class List<T> : IList<T>, IReadOnlyList<T>
    {
        T[] items;
        int count, version;
        // Each field in the library that is named `syncRoot` or `unused` only gives its object the size it has in Mono.
        object syncRoot;

        public List() { items = Array.Empty<T>(); }

        public List(int capacity)
        {
            Require.NotNegative(capacity, "capacity");
            items = Sequences.Resized<T>(null, 0, capacity);
        }

        public List(IEnumerable<T> collection) : this(collection is ICollection<T> sized ? sized.Count : 0)
        {
            AddRange(collection);
        }

        public int Count => count;

        public int Capacity
        {
            get => items.Length;
            set
            {
                Require.InRange(value >= count, "value", "capacity was less than the current size.");
                if (value != items.Length)
                    items = Sequences.Resized(items, count, value);
            }
        }

        public T this[int index]
        {
            get
            {
                if ((uint)index >= (uint)count)
                    Require.Index(false, "index");
                return items[index];
            }
            set
            {
                if ((uint)index >= (uint)count)
                    Require.Index(false, "index");
                items[index] = value;
                version++;
            }
        }

        public int EnsureCapacity(int capacity)
        {
            if (capacity > items.Length)
                Capacity = Sequences.Grown(items.Length, capacity);
            return items.Length;
        }

        public void TrimExcess()
        {
            if (count < (int)(items.Length * 0.9))
                Capacity = count;
        }

        // Adding

        public void Add(T item)
        {
            if (count == items.Length)
                EnsureCapacity(count + 1);
            items[count++] = item;
            version++;
        }

        public void AddRange(IEnumerable<T> collection) => InsertRange(count, collection);

        public void Insert(int index, T item)
        {
            Require.InRange((uint)index <= (uint)count, "index", "Index must be within the bounds of the List.");
            Open(index, 1);
            items[index] = item;
        }

        public void InsertRange(int index, IEnumerable<T> collection)
        {
            Require.NotNull(collection, "collection");
            Require.Index((uint)index <= (uint)count, "index");
            if (collection == this)
                collection = ToArray();
            if (collection is ICollection<T> sized)
            {
                Open(index, sized.Count);
                sized.CopyTo(items, index);
            }
            else if (index == count)
            {
                foreach (T item in collection)
                    Add(item);
            }
            else
            {
                foreach (T item in collection)
                    Insert(index++, item);
            }
        }

        void Open(int index, int width)
        {
            EnsureCapacity(count + width);
            if (index < count)
                Arrays.Copy(items, index, items, index + width, count - index);
            count += width;
            version++;
        }

        // Removing

        public void Clear() => Truncate(0);

        public bool Remove(T item)
        {
            int index = IndexOf(item);
            if (index >= 0)
                RemoveAt(index);
            return index >= 0;
        }

        public void RemoveAt(int index)
        {
            if ((uint)index >= (uint)count)
                Require.Index(false, "index");
            if (index < --count)
                Arrays.Copy(items, index + 1, items, index, count - index);
            items[count] = default;
            version++;
        }

        public void RemoveRange(int index, int count)
        {
            Require.Range(this.count, index, count);
            if (count == 0)
                return;
            Arrays.Copy(items, index + count, items, index, this.count - index - count);
            Truncate(this.count - count);
        }

        public int RemoveAll(Predicate<T> match)
        {
            int kept = FindIndex(match), before = count;
            if (kept < 0)
                return 0;
            for (int i = kept + 1; i < count; i++)
                if (!match(items[i]))
                    items[kept++] = items[i];
            Truncate(kept);
            return before - kept;
        }

        // The array stays, but must not keep what was removed alive.
        void Truncate(int length)
        {
            if (Support.HoldsReferences<T>())
                Arrays.Clear(items, length, count - length);
            count = length;
            version++;
        }

        // Searching

        public bool Contains(T item) => IndexOf(item) >= 0;
        public int IndexOf(T item) => Array.IndexOf(items, item, 0, count);
        public int LastIndexOf(T item) => Array.LastIndexBefore(items, count, item);
        public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
        public bool TrueForAll(Predicate<T> match) => Array.FirstThatGives(false, items, 0, count, match) < 0;
        public T Find(Predicate<T> match) => Array.FoundAt(items, FindIndex(match));
        public T FindLast(Predicate<T> match) => Array.FoundAt(items, FindLastIndex(match));
        public List<T> FindAll(Predicate<T> match) => Array.Matches(items, count, match);
        public int FindIndex(Predicate<T> match) => Array.FirstThatGives(true, items, 0, count, match);
        public int FindLastIndex(Predicate<T> match) => Array.LastMatchBefore(items, count, match);
        public int BinarySearch(T item, IComparer<T> comparer = null) => BinarySearch(0, count, item, comparer);

        public int IndexOf(T item, int index)
        {
            Require.Index(index <= count, "index");
            return Array.IndexOf(items, item, index, count - index);
        }

        public int FindIndex(int startIndex, Predicate<T> match) =>
            Array.FindIndex(items, startIndex, count - startIndex, match);

        public int BinarySearch(int index, int count, T item, IComparer<T> comparer)
        {
            Require.Range(this.count, index, count);
            return Array.BinarySearch(items, index, count, item, comparer);
        }

        // Order

        public void Sort() => Sort(0, count, null);
        public void Sort(IComparer<T> comparer) => Sort(0, count, comparer);
        public void Reverse() => Reverse(0, count);

        public void Sort(Comparison<T> comparison)
        {
            Array.SortBy(items, count, comparison);
            version++;
        }

        public void Sort(int index, int count, IComparer<T> comparer)
        {
            Require.Range(this.count, index, count);
            Array.Sort(items, index, count, comparer);
            version++;
        }

        public void Reverse(int index, int count)
        {
            Require.Range(this.count, index, count);
            Array.Reverse(items, index, count);
            version++;
        }

        // Copies

        public T[] ToArray() => Sequences.Resized(items, count, count);
        public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);
        public void CopyTo(T[] array, int arrayIndex = 0) => Array.Copy(items, 0, array, arrayIndex, count);

        public void CopyTo(int index, T[] array, int arrayIndex, int count)
        {
            Require.Range(this.count, index, count);
            Array.Copy(items, index, array, arrayIndex, count);
        }

        public List<T> GetRange(int index, int count)
        {
            Require.Range(this.count, index, count);
            var range = new List<T>(count) { count = count };
            Arrays.Copy(items, index, range.items, 0, count);
            return range;
        }

        public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter)
        {
            Require.NotNull(converter, "converter");
            var converted = new List<TOutput>(count);
            for (int i = 0; i < count; i++)
                converted.Add(converter(items[i]));
            return converted;
        }

        // Enumerating

        public void ForEach(Action<T> action)
        {
            Require.NotNull(action, "action");
            int expected = version;
            for (int i = 0; i < count && version == expected; i++)
                action(items[i]);
            if (version != expected)
                throw Sequences.Modified();
        }

        public Enumerator GetEnumerator() => new Enumerator { list = this, version = version };
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;

        public struct Enumerator : IEnumerator<T>
        {
            internal List<T> list;
            internal int version;
            int index;
            T current;

            public T Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => index = 0;

            public bool MoveNext()
            {
                List<T> source = list;
                if (version != source.version)
                    throw Sequences.Modified();
                if (index < source.count)
                {
                    current = source.items[index++];
                    return true;
                }
                current = default;
                return false;
            }
        }
    }
}
