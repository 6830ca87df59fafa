using GcLab.Internal;

namespace System.Collections.Generic
{
    // Entries lie in one array, in the order of their adding, and each bucket heads a chain through it. A removed entry
    // joins a free list, and is the next to be used. Links count from 1, so that a new array is all empty chains.
    public class Dictionary<TKey, TValue>
        : Map<TKey, TValue>, IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
    {
        struct Entry
        {
            // Negative in a free entry.
            internal int hash;
            internal int next;
            internal TKey key;
            internal TValue value;
        }

        int[] buckets;
        Entry[] entries;
        int used, firstFree, freeCount, version;
        // Null for the default, which is then called directly.
        readonly IEqualityComparer<TKey> comparer;
        KeyCollection keys;
        ValueCollection values;
        object syncRoot;

        public Dictionary() { }
        public Dictionary(IEqualityComparer<TKey> comparer) { this.comparer = comparer; }

        public Dictionary(int capacity, IEqualityComparer<TKey> comparer = null) : this(comparer)
        {
            EnsureCapacity(capacity);
        }

        public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer = null)
            : this(collection is ICollection<KeyValuePair<TKey, TValue>> sized ? sized.Count : 0, comparer)
        {
            foreach (KeyValuePair<TKey, TValue> pair in Require.Given(collection, "dictionary"))
                Add(pair.key, pair.value);
        }

        public sealed override int Count => used - freeCount;
        public IEqualityComparer<TKey> Comparer => comparer ?? EqualityComparer<TKey>.Default;
        public KeyCollection Keys => keys ??= new KeyCollection { dictionary = this };
        public ValueCollection Values => values ??= new ValueCollection { dictionary = this };

        public TValue this[TKey key]
        {
            get
            {
                int at = Find(key, HashOf(key));
                return at >= 0 ? entries[at].value : throw Missing(key);
            }
            set
            {
                int hash = HashOf(key), at = Find(key, hash);
                version++;
                if (at >= 0)
                    entries[at].value = value;
                else
                    Insert(key, hash, value);
            }
        }

        public bool ContainsKey(TKey key) => Find(key, HashOf(key)) >= 0;

        public bool ContainsValue(TValue value)
        {
            for (int i = 0; i < used; i++)
                if (entries[i].hash >= 0 && GcLab.Values.AreEqual(entries[i].value, value))
                    return true;
            return false;
        }

        public sealed override bool TryGetValue(TKey key, out TValue value)
        {
            int at = Find(key, HashOf(key));
            value = at >= 0 ? entries[at].value : default;
            return at >= 0;
        }

        public sealed override void Add(TKey key, TValue value)
        {
            if (!TryAdd(key, value))
                throw Duplicate(key);
        }

        public bool TryAdd(TKey key, TValue value)
        {
            int hash = HashOf(key);
            version++;
            if (Find(key, hash) >= 0)
                return false;
            Insert(key, hash, value);
            return true;
        }

        public sealed override bool Remove(TKey key) => Remove(key, out TValue value);

        public bool Remove(TKey key, out TValue value)
        {
            int hash = HashOf(key), at = Find(key, hash);
            value = at >= 0 ? entries[at].value : default;
            if (at < 0)
                return false;
            int bucket = hash % buckets.Length, before = buckets[bucket] - 1;
            if (before == at)
                buckets[bucket] = entries[at].next;
            else
            {
                while (entries[before].next != at + 1)
                    before = entries[before].next - 1;
                entries[before].next = entries[at].next;
            }
            entries[at] = new Entry { hash = -1, next = firstFree };
            firstFree = at + 1;
            freeCount++;
            version++;
            return true;
        }

        public sealed override void Clear()
        {
            if (used > 0)
            {
                Arrays.Clear(buckets, 0, buckets.Length);
                Arrays.Clear(entries, 0, used);
            }
            used = firstFree = freeCount = 0;
            version++;
        }

        public int EnsureCapacity(int capacity)
        {
            if (capacity < 0)
                throw new ArgumentOutOfRangeException("capacity");
            if (capacity > (entries == null ? 0 : entries.Length))
                Grow(capacity);
            return entries == null ? 0 : entries.Length;
        }

        int HashOf(TKey key)
        {
            if (key == null)
                throw new ArgumentNullException("key");
            return (comparer == null ? GcLab.Values.HashOf(key) : comparer.GetHashCode(key)) & int.MaxValue;
        }

        int Find(TKey key, int hash)
        {
            Entry[] all = entries;
            if (all == null)
                return -1;
            int at = buckets[hash % all.Length] - 1;
            while (at >= 0 && !(all[at].hash == hash && (comparer == null ? GcLab.Values.AreEqual(all[at].key, key)
                                                                          : comparer.Equals(all[at].key, key))))
                at = all[at].next - 1;
            return at;
        }

        void Insert(TKey key, int hash, TValue value)
        {
            int at = firstFree - 1;
            if (at >= 0)
            {
                firstFree = entries[at].next;
                freeCount--;
            }
            else
            {
                if (entries == null || used == entries.Length)
                    Grow(2 * used);
                at = used++;
            }
            Entry[] all = entries;
            int bucket = hash % all.Length;
            all[at].hash = hash;
            all[at].next = buckets[bucket];
            all[at].key = key;
            all[at].value = value;
            buckets[bucket] = at + 1;
        }

        void Grow(int least)
        {
            var heads = new int[Primes.AtLeast(least)];
            Entry[] all = Sequences.Resized(entries, used, heads.Length);
            for (int i = 0; i < used; i++)
            {
                if (all[i].hash < 0)
                    continue;
                int bucket = all[i].hash % heads.Length;
                all[i].next = heads[bucket];
                heads[bucket] = i + 1;
            }
            buckets = heads;
            entries = all;
        }

        // Moves the index past the next entry in use, if there is one.
        bool Advance(ref int index, int expectedVersion)
        {
            if (expectedVersion != version)
                throw Sequences.Modified();
            while (index < used)
                if (entries[index++].hash >= 0)
                    return true;
            return false;
        }

        public Enumerator GetEnumerator() => new Enumerator { dictionary = this, version = version };
        internal sealed override IEnumerator<KeyValuePair<TKey, TValue>> Enumerate() => GetEnumerator();
        ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
        ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
        IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
        IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

        public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
        {
            internal Dictionary<TKey, TValue> dictionary;
            internal int version;
            int index;
            KeyValuePair<TKey, TValue> current;
            int unused;

            public KeyValuePair<TKey, TValue> Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => index = 0;

            public bool MoveNext()
            {
                bool found = dictionary.Advance(ref index, version);
                Entry[] all = dictionary.entries;
                current = found ? new KeyValuePair<TKey, TValue>(all[index - 1].key, all[index - 1].value) : default;
                return found;
            }
        }

        public sealed class KeyCollection : CollectionView<TKey>
        {
            internal Dictionary<TKey, TValue> dictionary;

            internal KeyCollection() { }

            public override int Count => dictionary.Count;
            public override bool Contains(TKey item) => dictionary.ContainsKey(item);
            public new Enumerator GetEnumerator() =>
                new Enumerator { dictionary = dictionary, version = dictionary.version };
            internal override IEnumerator<TKey> Enumerate() => GetEnumerator();

            public struct Enumerator : IEnumerator<TKey>
            {
                internal Dictionary<TKey, TValue> dictionary;
                internal int version;
                int index;
                TKey current;

                public TKey Current => current;
                object IEnumerator.Current => current;
                public void Dispose() { }
                void IEnumerator.Reset() => index = 0;

                public bool MoveNext()
                {
                    bool found = dictionary.Advance(ref index, version);
                    current = found ? dictionary.entries[index - 1].key : default;
                    return found;
                }
            }
        }

        public sealed class ValueCollection : CollectionView<TValue>
        {
            internal Dictionary<TKey, TValue> dictionary;

            internal ValueCollection() { }

            public override int Count => dictionary.Count;
            public override bool Contains(TValue item) => dictionary.ContainsValue(item);
            public new Enumerator GetEnumerator() =>
                new Enumerator { dictionary = dictionary, version = dictionary.version };
            internal override IEnumerator<TValue> Enumerate() => GetEnumerator();

            public struct Enumerator : IEnumerator<TValue>
            {
                internal Dictionary<TKey, TValue> dictionary;
                internal int version;
                int index;
                TValue current;

                public TValue Current => current;
                object IEnumerator.Current => current;
                public void Dispose() { }
                void IEnumerator.Reset() => index = 0;

                public bool MoveNext()
                {
                    bool found = dictionary.Advance(ref index, version);
                    current = found ? dictionary.entries[index - 1].value : default;
                    return found;
                }
            }
        }
    }
}
