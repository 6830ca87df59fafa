using GcLab;
using GcLab.Internal;

namespace System.Collections.Generic
{
    // The table of Dictionary, without values. It cannot be built on one, because its objects must be those of Mono.
    public class HashSet<T> : Set<T>
    {
        struct Slot
        {
            internal int hash, next;
            internal T item;
        }

        int[] buckets;
        Slot[] slots;
        int count, used, firstFree, version;
        readonly IEqualityComparer<T> comparer;
        object syncRoot;

        public HashSet() { }
        public HashSet(IEqualityComparer<T> comparer) { this.comparer = comparer; }

        public HashSet(int capacity, IEqualityComparer<T> comparer = null) : this(comparer)
        {
            if (capacity < 0)
                throw new ArgumentOutOfRangeException("capacity");
            if (capacity > 0)
                Rebuild(capacity);
        }

        public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer = null)
            : this(collection is ICollection<T> sized ? sized.Count : 0, comparer)
        {
            UnionWith(Require.Given(collection, "collection"));
            if (count > 0 && slots.Length / count > 3)
                TrimExcess();
        }

        public sealed override int Count => count;
        public IEqualityComparer<T> Comparer => comparer ?? EqualityComparer<T>.Default;
        public sealed override bool Contains(T item) => Find(item, HashOf(item)) >= 0;

        public bool TryGetValue(T equalValue, out T actualValue)
        {
            int at = Find(equalValue, HashOf(equalValue));
            actualValue = at >= 0 ? slots[at].item : default;
            return at >= 0;
        }

        public sealed override bool Add(T item)
        {
            int hash = HashOf(item);
            if (Find(item, hash) >= 0)
                return false;
            if (slots == null || count == slots.Length)
                Rebuild(2 * count);
            Slot[] all = slots;
            int at = firstFree - 1, bucket = hash % all.Length;
            if (at >= 0)
                firstFree = all[at].next;
            else
                at = used++;
            all[at].hash = hash;
            all[at].next = buckets[bucket];
            all[at].item = item;
            buckets[bucket] = at + 1;
            count++;
            version++;
            return true;
        }

        public sealed override bool Remove(T item)
        {
            int hash = HashOf(item), at = Find(item, hash);
            if (at < 0)
                return false;
            int bucket = hash % buckets.Length, before = buckets[bucket] - 1;
            if (before == at)
                buckets[bucket] = slots[at].next;
            else
            {
                while (slots[before].next != at + 1)
                    before = slots[before].next - 1;
                slots[before].next = slots[at].next;
            }
            slots[at] = new Slot { hash = -1, next = firstFree };
            firstFree = at + 1;
            if (--count == 0)
                used = firstFree = 0;
            version++;
            return true;
        }

        public sealed override int RemoveWhere(Predicate<T> match)
        {
            Require.NotNull(match, "match");
            int before = count;
            for (int i = 0; i < used; i++)
                if (slots[i].hash >= 0 && match(slots[i].item))
                    Remove(slots[i].item);
            return before - count;
        }

        public sealed override void Clear()
        {
            if (used > 0)
            {
                Arrays.Clear(buckets, 0, buckets.Length);
                Arrays.Clear(slots, 0, used);
            }
            count = used = firstFree = 0;
            version++;
        }

        public void TrimExcess()
        {
            if (count > 0)
                Rebuild(count);
            else
                (buckets, slots) = (null, null);
            version++;
        }

        int HashOf(T item) =>
            item == null ? 0 : (comparer == null ? Values.HashOf(item) : comparer.GetHashCode(item)) & int.MaxValue;

        int Find(T item, int hash)
        {
            Slot[] all = slots;
            if (all == null)
                return -1;
            int at = buckets[hash % all.Length] - 1;
            while (at >= 0 && !(all[at].hash == hash && (comparer == null ? Values.AreEqual(all[at].item, item)
                                                                          : comparer.Equals(all[at].item, item))))
                at = all[at].next - 1;
            return at;
        }

        void Rebuild(int least)
        {
            var heads = new int[Primes.AtLeast(least)];
            var all = new Slot[heads.Length];
            for (int from = 0, to = 0; from < used; from++)
            {
                if (slots[from].hash < 0)
                    continue;
                int bucket = slots[from].hash % heads.Length;
                all[to] = slots[from];
                all[to].next = heads[bucket];
                heads[bucket] = ++to;
            }
            buckets = heads;
            slots = all;
            used = count;
            firstFree = 0;
        }

        public Enumerator GetEnumerator() => new Enumerator { set = this, version = version };
        internal sealed override IEnumerator<T> Enumerate() => GetEnumerator();
        internal sealed override Set<T> SetOf(IEnumerable<T> items) => new HashSet<T>(items, comparer);

        public struct Enumerator : IEnumerator<T>
        {
            internal HashSet<T> set;
            internal int version;
            int index;
            T current;

            public T Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => index = 0;

            public bool MoveNext()
            {
                if (version != set.version)
                    throw Sequences.Modified();
                while (index < set.used && set.slots[index].hash < 0)
                    index++;
                bool found = index < set.used;
                current = found ? set.slots[index++].item : default;
                return found;
            }
        }
    }
}
