using System.Collections.Generic;
using GcLab.Internal;

namespace System.Collections
{
    // It is laid out and grows as a List<object> does, but a program can tell that it is none.
    public class ArrayList : IEnumerable, ICloneable
    {
        const int LeastCapacity = 4;

        object[] items;
        int count, version;
        object syncRoot;

        public ArrayList() { items = Array.Empty<object>(); }

        public ArrayList(int capacity)
        {
            Require.NotNegative(capacity, "capacity");
            items = Sequences.Resized<object>(null, 0, capacity);
        }

        public ArrayList(IEnumerable c) : this(SizeOf(c)) { AddRange(c); }

        public int Count => count;

        public int Capacity
        {
            get => items.Length;
            set
            {
                Require.InRange(value >= count, "value", "capacity was less than the current size.");
                if (value != items.Length)
                    items = Sequences.Resized(items, count, value > 0 ? value : LeastCapacity);
            }
        }

        public object this[int index]
        {
            get => items[Checked(index)];
            set
            {
                items[Checked(index)] = value;
                version++;
            }
        }

        public int Add(object value)
        {
            Reserve(count + 1);
            items[count] = value;
            version++;
            return count++;
        }

        public void Insert(int index, object value)
        {
            Require.Index((uint)index <= (uint)count, "index");
            Reserve(count + 1);
            if (index < count)
                Arrays.Copy(items, index, items, index + 1, count - index);
            items[index] = value;
            count++;
            version++;
        }

        public void AddRange(IEnumerable c) => InsertRange(count, c);

        public void InsertRange(int index, IEnumerable c)
        {
            Require.Index((uint)index <= (uint)count, "index");
            Reserve(count + SizeOf(c));
            foreach (object item in c == this ? ToArray() : Require.Given(c, "c"))
                Insert(index++, item);
        }

        public void Clear() => RemoveRange(0, count);
        public void RemoveAt(int index) => RemoveRange(Checked(index), 1);
        public void TrimToSize() => Capacity = count;

        public void Remove(object obj)
        {
            int index = IndexOf(obj);
            if (index >= 0)
                RemoveAt(index);
        }

        public void RemoveRange(int index, int count)
        {
            Require.Range(this.count, index, count);
            this.count -= count;
            Array.Copy(items, index + count, items, index, this.count - index);
            Array.Clear(items, this.count, count);
            version++;
        }

        public bool Contains(object item) => IndexOf(item) >= 0;
        public int IndexOf(object value, int startIndex = 0) => Array.IndexOf(items, value, startIndex, count - startIndex);
        public int LastIndexOf(object value) => Array.LastIndexBefore(items, count, value);
        public int BinarySearch(object value, IComparer<object> comparer = null) =>
            Array.BinarySearch(items, 0, count, value, comparer);

        public void Sort(IComparer<object> comparer = null) => Sort(0, count, comparer);
        public void Reverse() => Reverse(0, count);

        public void Sort(int index, int count, IComparer<object> comparer)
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

        public object[] ToArray() => Sequences.Resized(items, count, count);
        public void CopyTo(object[] array, int arrayIndex = 0) => Array.Copy(items, 0, array, arrayIndex, count);
        public object Clone() => new ArrayList { items = ToArray(), count = count };

        public IEnumerator GetEnumerator() => ItemsWhile(version);

        IEnumerator ItemsWhile(int expectedVersion)
        {
            for (int i = 0; version == expectedVersion; i++)
            {
                if (i == count)
                    yield break;
                yield return items[i];
            }
            throw Sequences.Modified();
        }

        // 0 if it cannot be known without going through them.
        static int SizeOf(IEnumerable c) => c switch
        {
            ArrayList list => list.count,
            Array array => array.Length,
            Queue queue => queue.Count,
            Stack stack => stack.Count,
            IReadOnlyCollection<object> sized => sized.Count,
            _ => 0
        };

        void Reserve(int wanted)
        {
            if (wanted > items.Length)
                Capacity = Sequences.Grown(items.Length, wanted);
        }

        int Checked(int index)
        {
            if ((uint)index >= (uint)count)
                Require.Index(false, "index");
            return index;
        }
    }
}
