using System;
using System.Collections.Generic;

namespace GcLab.Internal
{
    // Introsort (Musser, 1997). It is not stable, and its pivots and thresholds are those that leave equal elements in
    // the order that Mono does. `items`, if there are any, move with their keys.
    internal struct Sorter<TKey, TItem>
    {
        const int LongestForInsertion = 16;

        internal TKey[] keys;
        internal TItem[] items;
        // With neither, the order is the default one.
        internal Comparison<TKey> comparison;
        internal IComparer<TKey> comparer;
        // How many places at the end may be left in any order.
        internal int unwanted;

        internal void Sort(int start, int length)
        {
            int depth = 0;
            for (int rest = length; rest > 0; rest >>= 1)
                depth += 2;
            try
            {
                Sort(start, start + length - 1, depth);
            }
            catch (IndexOutOfRangeException)
            {
                throw new ArgumentException(
                    "Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a " +
                    "value does not compare equal to itself, or one value repeatedly compared to another value " +
                    "yields different results. IComparer: '" + ((object)comparison ?? comparer) + "'.");
            }
            catch (Exception failure) when (!(failure is OutOfMemoryException || failure is NotSupportedException))
            {
                throw new InvalidOperationException("Failed to compare two elements in the array.", failure);
            }
        }

        int Compare(TKey x, TKey y) =>
            (object)comparison != null ? comparison(x, y) : comparer != null ? comparer.Compare(x, y)
                                                                             : Values.Compare(x, y);

        void Sort(int low, int high, int depth)
        {
            while (high - low >= LongestForInsertion && depth > 0)
            {
                int pivot = Partition(low, high);
                depth--;
                if (pivot + 1 < keys.Length - unwanted)
                    Sort(pivot + 1, high, depth);
                high = pivot - 1;
            }
            if (high - low >= LongestForInsertion)
                HeapSort(low, high - low + 1);
            else if (high - low == 1)
                Order(low, high);
            else if (high - low == 2)
                Order(low, low + 1, high);
            else
                InsertionSort(low, high);
        }

        int Partition(int low, int high)
        {
            TKey[] all = keys;
            int middle = low + (high - low) / 2, left = low, right = high - 1;
            Order(low, middle, high);
            TKey pivot = all[middle];
            Swap(middle, right);
            while (left < right)
            {
                do left++; while (Compare(all[left], pivot) < 0);
                do right--; while (Compare(pivot, all[right]) < 0);
                if (left < right)
                    Swap(left, right);
            }
            Swap(left, high - 1);
            return left;
        }

        void InsertionSort(int low, int high)
        {
            TKey[] all = keys;
            for (int next = low + 1; next <= high; next++)
                for (int at = next; at > low && Compare(all[at], all[at - 1]) < 0; at--)
                    Swap(at, at - 1);
        }

        void HeapSort(int start, int length)
        {
            for (int parent = length / 2 - 1; parent >= 0; parent--)
                Sink(start, parent, length);
            while (--length > 0)
            {
                Swap(start, start + length);
                Sink(start, 0, length);
            }
        }

        void Sink(int start, int parent, int length)
        {
            while (parent < length >> 1)
            {
                int child = 2 * parent + 1;
                if (child + 1 < length && Compare(keys[start + child], keys[start + child + 1]) < 0)
                    child++;
                if (Compare(keys[start + parent], keys[start + child]) >= 0)
                    return;
                Swap(start + parent, start + child);
                parent = child;
            }
        }

        void Order(int first, int second, int third)
        {
            Order(first, second);
            Order(first, third);
            Order(second, third);
        }

        void Order(int first, int second)
        {
            if (Compare(keys[first], keys[second]) > 0)
                Swap(first, second);
        }

        void Swap(int i, int j)
        {
            TKey[] all = keys;
            TKey key = all[i];
            all[i] = all[j];
            all[j] = key;
            if (items != null)
                (items[i], items[j]) = (items[j], items[i]);
        }
    }
}
