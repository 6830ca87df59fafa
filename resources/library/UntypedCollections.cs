// The collections from before generics. They box every number that they are given.
using System.Collections.Generic;
using System.Linq;
using GcLab.Internal;

namespace System.Collections
{
    public class Queue : Queue<object>
    {
        public Queue(int capacity = 32) : base(capacity) { }
        public Queue(IEnumerable col) : base(col.Cast<object>()) { }
    }

    public class Stack : Stack<object>
    {
        public Stack(int initialCapacity = 10) : base(initialCapacity) { }
        public Stack(IEnumerable col) : base(col.Cast<object>()) { }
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
