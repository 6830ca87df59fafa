using GcLab;
using GcLab.Internal;

namespace System.Collections.Generic
{
    // A ring in an array.
    public class Queue<T> : IReadOnlyCollection<T>
    {
        const int LeastGrowth = 4;

        T[] items;
        int head, tail, count, version;
        object syncRoot;

        public Queue() { items = Array.Empty<T>(); }
        public Queue(int capacity) { items = new T[Require.Capacity(capacity)]; }

        public Queue(IEnumerable<T> collection) : this(collection is ICollection<T> sized ? sized.Count : 0)
        {
            foreach (T item in Require.Given(collection, "collection"))
                Enqueue(item);
        }

        public int Count => count;
        public T Peek() => count > 0 ? items[head] : throw Empty();
        public T[] ToArray() => count == 0 ? Array.Empty<T>() : Unwound(count);
        public void CopyTo(T[] array, int arrayIndex) => ToArray().CopyTo(array, arrayIndex);

        public void Enqueue(T item)
        {
            if (count == items.Length)
                Resize(Sequences.Grown(count, count + LeastGrowth));
            items[tail] = item;
            if (++tail == items.Length)
                tail = 0;
            count++;
            version++;
        }

        public T Dequeue()
        {
            if (count == 0)
                throw Empty();
            T item = items[head];
            items[head] = default;
            if (++head == items.Length)
                head = 0;
            count--;
            version++;
            return item;
        }

        public bool TryPeek(out T result)
        {
            result = count > 0 ? items[head] : default;
            return count > 0;
        }

        public bool TryDequeue(out T result)
        {
            bool any = count > 0;
            result = any ? Dequeue() : default;
            return any;
        }

        public bool Contains(T item)
        {
            for (int i = 0; i < count; i++)
                if (Values.AreEqual(At(i), item))
                    return true;
            return false;
        }

        public void Clear()
        {
            while (Support.HoldsReferences<T>() && count > 0)
                Dequeue();
            head = tail = count = 0;
            version++;
        }

        public void TrimExcess()
        {
            if (count < (int)(items.Length * 0.9))
                Resize(count);
        }

        T At(int index) => items[(int)((uint)(head + index) % (uint)items.Length)];
        static Exception Empty() => new InvalidOperationException("Queue empty.");

        T[] Unwound(int capacity)
        {
            var unwound = new T[capacity];
            int beforeEnd = Math.Min(count, items.Length - head);
            Arrays.Copy(items, head, unwound, 0, beforeEnd);
            Arrays.Copy(items, 0, unwound, beforeEnd, count - beforeEnd);
            return unwound;
        }

        void Resize(int capacity)
        {
            items = Unwound(capacity);
            head = 0;
            tail = count == capacity ? 0 : count;
            version++;
        }

        public Enumerator GetEnumerator() => new Enumerator { queue = this, version = version };
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<T>
        {
            internal Queue<T> queue;
            internal int version;
            int index;
            T current;

            public T Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => index = 0;

            public bool MoveNext()
            {
                if (version != queue.version)
                    throw Sequences.Modified();
                bool found = index < queue.count;
                current = found ? queue.At(index++) : default;
                return found;
            }
        }
    }

    public class Stack<T> : IReadOnlyCollection<T>
    {
        T[] items;
        int count, version;
        object syncRoot;

        public Stack() { items = Array.Empty<T>(); }
        public Stack(int capacity) { items = new T[Require.Capacity(capacity)]; }

        public Stack(IEnumerable<T> collection) : this(collection is ICollection<T> sized ? sized.Count : 0)
        {
            foreach (T item in Require.Given(collection, "collection"))
                Push(item);
        }

        public int Count => count;
        public T Peek() => count > 0 ? items[count - 1] : throw Empty();
        public bool Contains(T item) => Array.LastIndexBefore(items, count, item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => ToArray().CopyTo(array, arrayIndex);

        public void Push(T item)
        {
            if (count == items.Length)
                items = Sequences.Resized(items, count, Sequences.Grown(count, count + 1));
            items[count++] = item;
            version++;
        }

        public T Pop()
        {
            if (count == 0)
                throw Empty();
            T item = items[--count];
            items[count] = default;
            version++;
            return item;
        }

        public bool TryPeek(out T result)
        {
            result = Array.FoundAt(items, count - 1);
            return count > 0;
        }

        public bool TryPop(out T result)
        {
            bool any = count > 0;
            result = any ? Pop() : default;
            return any;
        }

        public void Clear()
        {
            if (Support.HoldsReferences<T>())
                Arrays.Clear(items, 0, count);
            count = 0;
            version++;
        }

        public void TrimExcess()
        {
            if (count < (int)(items.Length * 0.9))
                items = Sequences.Resized(items, count, count);
        }

        public T[] ToArray()
        {
            T[] array = Sequences.Resized(items, count, count);
            Array.Reverse(array);
            return array;
        }

        static Exception Empty() => new InvalidOperationException("Stack empty.");

        public Enumerator GetEnumerator() => new Enumerator { stack = this, version = version };
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<T>
        {
            internal Stack<T> stack;
            internal int version;
            int depth;
            T current;

            public T Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => depth = 0;

            public bool MoveNext()
            {
                if (version != stack.version)
                    throw Sequences.Modified();
                bool found = depth < stack.count;
                current = found ? stack.items[stack.count - ++depth] : default;
                return found;
            }
        }
    }

    // A heap with four children to a node, least first, as in .NET 6. Mono has none.
    public class PriorityQueue<TElement, TPriority>
    {
        const int Children = 4;

        (TElement Element, TPriority Priority)[] nodes;
        readonly IComparer<TPriority> comparer;
        int count;

        public PriorityQueue(IComparer<TPriority> comparer = null) : this(0, comparer) { }

        public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer = null)
        {
            nodes = Sequences.Resized(nodes, 0, Require.Capacity(initialCapacity));
            this.comparer = comparer;
        }

        public int Count => count;
        public TElement Peek() => count > 0 ? nodes[0].Element : throw new InvalidOperationException("Queue empty.");

        public void Enqueue(TElement element, TPriority priority)
        {
            if (count == nodes.Length)
                nodes = Sequences.Resized(nodes, count, Sequences.Grown(count, count + 4));
            int hole = count++;
            for (; hole > 0 && Less(priority, nodes[(hole - 1) / Children].Priority); hole = (hole - 1) / Children)
                nodes[hole] = nodes[(hole - 1) / Children];
            nodes[hole] = (element, priority);
        }

        public TElement Dequeue()
        {
            TElement least = Peek();
            var last = nodes[--count];
            int hole = 0;
            for (int child; (child = LeastChildOf(hole)) < count && Less(nodes[child].Priority, last.Priority);
                 hole = child)
                nodes[hole] = nodes[child];
            nodes[hole] = last;
            nodes[count] = default;
            return least;
        }

        public bool TryPeek(out TElement element, out TPriority priority)
        {
            (element, priority) = Array.FoundAt(nodes, count > 0 ? 0 : -1);
            return count > 0;
        }

        public bool TryDequeue(out TElement element, out TPriority priority)
        {
            if (!TryPeek(out element, out priority))
                return false;
            Dequeue();
            return true;
        }

        public void Clear()
        {
            Arrays.Clear(nodes, 0, count);
            count = 0;
        }

        bool Less(TPriority x, TPriority y) => (comparer == null ? Values.Compare(x, y) : comparer.Compare(x, y)) < 0;

        int LeastChildOf(int parent)
        {
            int least = parent * Children + 1;
            for (int child = least + 1, end = Math.Min(least + Children, count); child < end; child++)
                if (Less(nodes[child].Priority, nodes[least].Priority))
                    least = child;
            return least;
        }
    }
}
