using System.Collections.ObjectModel;
using System.Linq;
using GcLab.Internal;

namespace System.Collections.Generic
{
    // A SortedSet of pairs, in the order of their keys.
    public class SortedDictionary<TKey, TValue>
        : Map<TKey, TValue>, IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
    {
        sealed class ByKey : IComparer<KeyValuePair<TKey, TValue>>
        {
            internal IComparer<TKey> keys;
            public int Compare(KeyValuePair<TKey, TValue> x, KeyValuePair<TKey, TValue> y) =>
                keys.Compare(x.key, y.key);
        }

        readonly SortedSet<KeyValuePair<TKey, TValue>> pairs;
        KeyCollection keys;
        ValueCollection values;

        public SortedDictionary(IComparer<TKey> comparer = null)
        {
            pairs = new SortedSet<KeyValuePair<TKey, TValue>>(new ByKey { keys = comparer ?? Comparer<TKey>.Default });
        }

        public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer = null) : this(comparer)
        {
            foreach (KeyValuePair<TKey, TValue> pair in Require.Given(dictionary, "dictionary"))
                Add(pair.key, pair.value);
        }

        public sealed override int Count => pairs.Count;
        public KeyCollection Keys => keys ??= new KeyCollection { map = this };
        public ValueCollection Values => values ??= new ValueCollection { map = this };

        public TValue this[TKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw Missing(key);
            set
            {
                var node = pairs.Find(Pair(key));
                if (node == null)
                    pairs.Add(Pair(key, value));
                else
                    node.item = Pair(node.item.key, value);
                pairs.NoteChange();
            }
        }

        public bool ContainsKey(TKey key) => pairs.Contains(Pair(key));
        public bool ContainsValue(TValue value) => Values.Contains(value);
        public sealed override bool Remove(TKey key) => pairs.Remove(Pair(key));
        public sealed override void Clear() => pairs.Clear();

        public sealed override void Add(TKey key, TValue value)
        {
            if (!pairs.Add(Pair(key, value)))
                throw Duplicate(Pair(key, value));
        }

        public sealed override bool TryGetValue(TKey key, out TValue value)
        {
            var node = pairs.Find(Pair(key));
            value = node == null ? default : node.item.value;
            return node != null;
        }

        static KeyValuePair<TKey, TValue> Pair(TKey key, TValue value = default) =>
            key == null ? throw new ArgumentNullException("key") : new KeyValuePair<TKey, TValue>(key, value);

        public SortedSet<KeyValuePair<TKey, TValue>>.Enumerator GetEnumerator() => pairs.GetEnumerator();
        internal sealed override IEnumerator<KeyValuePair<TKey, TValue>> Enumerate() => GetEnumerator();
        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
        IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
        IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

        public sealed class KeyCollection : CollectionView<TKey>
        {
            internal SortedDictionary<TKey, TValue> map;

            internal KeyCollection() { }

            public override int Count => map.Count;
            public override bool Contains(TKey item) => map.ContainsKey(item);

            internal override IEnumerator<TKey> Enumerate()
            {
                foreach (KeyValuePair<TKey, TValue> pair in map)
                    yield return pair.key;
            }
        }

        public sealed class ValueCollection : CollectionView<TValue>
        {
            internal SortedDictionary<TKey, TValue> map;

            internal ValueCollection() { }

            public override int Count => map.Count;
            public override bool Contains(TValue item) => this.Contains(item, null);

            internal override IEnumerator<TValue> Enumerate()
            {
                foreach (KeyValuePair<TKey, TValue> pair in map)
                    yield return pair.value;
            }
        }
    }

    public class SortedList<TKey, TValue>
        : Map<TKey, TValue>, IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
    {
        readonly List<TKey> keys = new List<TKey>();
        readonly List<TValue> values = new List<TValue>();
        readonly IComparer<TKey> comparer;
        ReadOnlyCollection<TKey> keyView;
        ReadOnlyCollection<TValue> valueView;

        public SortedList(IComparer<TKey> comparer = null) { this.comparer = comparer; }

        public sealed override int Count => keys.Count;
        public IList<TKey> Keys => keyView ??= keys.AsReadOnly();
        public IList<TValue> Values => valueView ??= values.AsReadOnly();

        public TValue this[TKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw Missing(key);
            set
            {
                int at = Search(key);
                if (at >= 0)
                    values[at] = value;
                else
                    Add(key, value);
            }
        }

        public bool ContainsKey(TKey key) => Search(key) >= 0;
        public bool ContainsValue(TValue value) => values.Contains(value);
        public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);
        public int IndexOfValue(TValue value) => values.IndexOf(value);

        public sealed override bool TryGetValue(TKey key, out TValue value)
        {
            int at = Search(key);
            value = at >= 0 ? values[at] : default;
            return at >= 0;
        }

        public sealed override void Add(TKey key, TValue value)
        {
            int at = Search(key);
            if (at >= 0)
                throw Duplicate(key, "key");
            keys.Insert(~at, key);
            values.Insert(~at, value);
        }

        public sealed override bool Remove(TKey key)
        {
            int at = Search(key);
            if (at >= 0)
                RemoveAt(at);
            return at >= 0;
        }

        public void RemoveAt(int index)
        {
            keys.RemoveAt(index);
            values.RemoveAt(index);
        }

        public sealed override void Clear()
        {
            keys.Clear();
            values.Clear();
        }

        int Search(TKey key) => key == null ? throw new ArgumentNullException("key") : keys.BinarySearch(key, comparer);

        public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator()
        {
            int index = 0;
            foreach (TValue value in values)
                yield return new KeyValuePair<TKey, TValue>(keys[index++], value);
        }

        internal sealed override IEnumerator<KeyValuePair<TKey, TValue>> Enumerate() => GetEnumerator();
        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
        IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
        IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    }
}
