// The members of Array that sort, search and transform. List<T> is built on them.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using GcLab;
using GcLab.Internal;

namespace System
{
    public abstract partial class Array
    {
        static class EmptyArray<T>
        {
            internal static T[] empty;
        }

        public static T[] Empty<T>() => EmptyArray<T>.empty ??= new T[0];
        public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new ReadOnlyCollection<T>(array);

        public static void Resize<T>(ref T[] array, int newSize)
        {
            Require.NotNegative(newSize, "newSize");
            if (array == null || array.Length != newSize)
                array = Sequences.Resized(array, array == null ? 0 : Math.Min(array.Length, newSize), newSize);
        }

        public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, LengthOf(array));

        public static void Fill<T>(T[] array, T value, int startIndex, int count)
        {
            Require.Span(LengthOf(array), startIndex, count);
            for (int i = startIndex; i < startIndex + count; i++)
                array[i] = value;
        }

        public static void ForEach<T>(T[] array, Action<T> action)
        {
            Require.NotNull(action, "action");
            foreach (T item in Require.Given(array, "array"))
                action(item);
        }

        public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter)
        {
            Require.NotNull(converter, "converter");
            var converted = new TOutput[LengthOf(array)];
            for (int i = 0; i < converted.Length; i++)
                converted[i] = converter(array[i]);
            return converted;
        }

        // Order

        public static void Reverse<T>(T[] array) => Reverse(array, 0, LengthOf(array));

        public static void Reverse<T>(T[] array, int index, int length)
        {
            Require.Range(LengthOf(array), index, length, "length");
            for (int low = index, high = index + length - 1; low < high; low++, high--)
                (array[low], array[high]) = (array[high], array[low]);
        }

        public static void Sort<T>(T[] array) => Sort(array, 0, LengthOf(array));
        public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, LengthOf(array), comparer);
        public static void Sort<T>(T[] array, Comparison<T> comparison) => SortBy(array, LengthOf(array), comparison);

        public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer = null)
        {
            Require.Range(LengthOf(array), index, length, "length");
            new Sorter<T, T> { keys = array, comparer = comparer }.Sort(index, length);
        }

        public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer = null)
        {
            Require.NotNull(keys, "keys");
            if (items != null)
                Require.Range(items.Length, 0, keys.Length, "length");
            new Sorter<TKey, TValue> { keys = keys, items = items, comparer = comparer }.Sort(0, keys.Length);
        }

        internal static void SortBy<T>(T[] array, int length, Comparison<T> comparison) =>
            new Sorter<T, T> { keys = array, comparison = Require.Given(comparison, "comparison") }.Sort(0, length);

        // Searching

        public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer = null) =>
            BinarySearch(array, 0, LengthOf(array), value, comparer);

        public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer = null)
        {
            Require.Range(LengthOf(array), index, length, "length");
            int low = index, high = index + length - 1;
            while (low <= high)
            {
                int middle = low + (high - low >> 1);
                int order = comparer == null ? Values.Compare(array[middle], value)
                                             : comparer.Compare(array[middle], value);
                if (order == 0)
                    return middle;
                if (order < 0)
                    low = middle + 1;
                else
                    high = middle - 1;
            }
            return ~low;
        }

        public static int IndexOf<T>(T[] array, T value, int startIndex = 0) =>
            IndexOf(array, value, startIndex, LengthOf(array) - startIndex);

        public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
        {
            Require.Span(LengthOf(array), startIndex, count);
            int end = startIndex + count;
            if (!Support.Implements<T, ValueType>() && !Support.Implements<T, IEquatable<T>>() && value != null)
                return IndexOfObject(array, value, startIndex, end);
            for (int i = startIndex; i < end; i++)
                if (Values.AreEqual(array[i], value))
                    return i;
            return -1;
        }

        // What AreEqual comes to for an ordinary class, without a call of it for each element.
        static int IndexOfObject<T>(T[] array, T value, int start, int end)
        {
            for (int i = start; i < end; i++)
            {
                T item = array[i];
                if (item != null && item.Equals(value))
                    return i;
            }
            return -1;
        }

        public static int LastIndexOf<T>(T[] array, T value) => LastIndexBefore(array, LengthOf(array), value);

        internal static int LastIndexBefore<T>(T[] array, int end, T value)
        {
            do end--; while (end >= 0 && !Values.AreEqual(array[end], value));
            return end;
        }

        public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
        public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
            FindIndex(array, startIndex, LengthOf(array) - startIndex, match);

        public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match)
        {
            Require.Span(LengthOf(array), startIndex, count);
            return FirstThatGives(true, array, startIndex, startIndex + count, match);
        }

        internal static int FirstThatGives<T>(bool answer, T[] array, int start, int end, Predicate<T> match)
        {
            Require.NotNull(match, "match");
            for (int i = start; i < end; i++)
                if (match(array[i]) == answer)
                    return i;
            return -1;
        }

        public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
            LastMatchBefore(array, LengthOf(array), match);

        internal static int LastMatchBefore<T>(T[] array, int end, Predicate<T> match)
        {
            Require.NotNull(match, "match");
            do end--; while (end >= 0 && !match(array[end]));
            return end;
        }

        public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
        public static bool TrueForAll<T>(T[] array, Predicate<T> match) =>
            FirstThatGives(false, array, 0, LengthOf(array), match) < 0;
        public static T Find<T>(T[] array, Predicate<T> match) => FoundAt(array, FindIndex(array, match));
        public static T FindLast<T>(T[] array, Predicate<T> match) => FoundAt(array, FindLastIndex(array, match));
        public static T[] FindAll<T>(T[] array, Predicate<T> match) => Matches(array, LengthOf(array), match).ToArray();

        internal static T FoundAt<T>(T[] array, int index) => index < 0 ? default : array[index];

        internal static List<T> Matches<T>(T[] array, int end, Predicate<T> match)
        {
            Require.NotNull(match, "match");
            var matches = new List<T>();
            for (int i = 0; i < end; i++)
                if (match(array[i]))
                    matches.Add(array[i]);
            return matches;
        }

        static int LengthOf(Array array) => array == null ? throw new ArgumentNullException("array") : array.Length;
    }
}
