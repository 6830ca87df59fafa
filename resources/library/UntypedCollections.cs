// The collections from before generics. They box every number that they are given.
using System.Collections.Generic;
using System.Linq;
using GcLab.Internal;

namespace System.Collections
{
    public class Queue : IEnumerable
    {
        readonly Queue<object> items;

        public Queue(int capacity = 32) { items = new Queue<object>(capacity); }
        public Queue(IEnumerable col) { items = new Queue<object>(Require.Given(col, "col").Cast<object>()); }

        public int Count => items.Count;
        public void Enqueue(object obj) => items.Enqueue(obj);
        public object Dequeue() => items.Dequeue();
        public object Peek() => items.Peek();
        public bool Contains(object obj) => items.Contains(obj);
        public void Clear() => items.Clear();
        public object[] ToArray() => items.ToArray();
        public void CopyTo(object[] array, int index) => items.CopyTo(array, index);
        public IEnumerator GetEnumerator() => items.GetEnumerator();
    }

    public class Stack : IEnumerable
    {
        readonly Stack<object> items;

        public Stack(int initialCapacity = 10) { items = new Stack<object>(initialCapacity); }
        public Stack(IEnumerable col) { items = new Stack<object>(Require.Given(col, "col").Cast<object>()); }

        public int Count => items.Count;
        public void Push(object obj) => items.Push(obj);
        public object Pop() => items.Pop();
        public object Peek() => items.Peek();
        public bool Contains(object obj) => items.Contains(obj);
        public void Clear() => items.Clear();
        public object[] ToArray() => items.ToArray();
        public void CopyTo(object[] array, int index) => items.CopyTo(array, index);
        public IEnumerator GetEnumerator() => items.GetEnumerator();
    }

    public struct DictionaryEntry
    {
        public DictionaryEntry(object key, object value)
        {
            Key = key;
            Value = value;
        }

        public object Key { get; set; }
        public object Value { get; set; }
    }

    public class Hashtable : IEnumerable
    {
        readonly Dictionary<object, object> entries;

        public Hashtable(int capacity = 0) { entries = new Dictionary<object, object>(capacity); }

        public int Count => entries.Count;
        public ICollection<object> Keys => entries.Keys;
        public ICollection<object> Values => entries.Values;

        public object this[object key]
        {
            get => entries.GetValueOrDefault(key);
            set => entries[key] = value;
        }

        public bool Contains(object key) => entries.ContainsKey(key);
        public bool ContainsKey(object key) => entries.ContainsKey(key);
        public bool ContainsValue(object value) => entries.ContainsValue(value);
        public void Remove(object key) => entries.Remove(key);
        public void Clear() => entries.Clear();

        public void Add(object key, object value)
        {
            if (!entries.TryAdd(key, value))
                throw new ArgumentException(
                    "Item has already been added. Key in dictionary: '" + key + "'  Key being added: '" + key + "'");
        }

        public IEnumerator GetEnumerator()
        {
            foreach (KeyValuePair<object, object> pair in entries)
                yield return new DictionaryEntry(pair.key, pair.value);
        }
    }

    public sealed class BitArray : IEnumerable
    {
        readonly int[] words;
        readonly int length;
        object syncRoot;

        public BitArray(int length, bool defaultValue = false)
        {
            Require.NotNegative(length, "length");
            words = new int[(length + 31L) / 32];
            this.length = length;
            if (defaultValue)
                SetAll(true);
        }

        public int Length => length;
        public int Count => length;

        public bool this[int index]
        {
            get => (words[WordOf(index)] & 1 << index) != 0;
            set => words[WordOf(index)] = value ? words[index >> 5] | 1 << index : words[index >> 5] & ~(1 << index);
        }

        public bool Get(int index) => this[index];
        public void Set(int index, bool value) => this[index] = value;
        public void SetAll(bool value) => Array.Fill(words, value ? -1 : 0);

        public IEnumerator GetEnumerator()
        {
            for (int i = 0; i < length; i++)
                yield return this[i];
        }

        int WordOf(int index)
        {
            if ((uint)index >= (uint)length)
                Require.Index(false, "index");
            return index >> 5;
        }
    }
}
