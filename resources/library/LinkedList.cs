using GcLab;
using GcLab.Internal;

namespace System.Collections.Generic
{
    public sealed class LinkedListNode<T>
    {
        internal LinkedList<T> list;
        internal LinkedListNode<T> next, previous;
        internal T item;

        public LinkedListNode(T value) { item = value; }

        public LinkedList<T> List => list;
        public LinkedListNode<T> Next => list == null || next == list.first ? null : next;
        public LinkedListNode<T> Previous => list == null || this == list.first ? null : previous;

        public T Value
        {
            get => item;
            set => item = value;
        }
    }

    // The nodes form a ring, so the last is the one before the first.
    public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        internal LinkedListNode<T> first;
        int count, version;
        object syncRoot, unused;

        public LinkedList() { }

        public LinkedList(IEnumerable<T> collection)
        {
            foreach (T item in Require.Given(collection, "collection"))
                AddLast(item);
        }

        public int Count => count;
        public LinkedListNode<T> First => first;
        public LinkedListNode<T> Last => first?.previous;

        public LinkedListNode<T> AddFirst(T value) => first = AddLast(value);
        public LinkedListNode<T> AddLast(T value) => Link(new LinkedListNode<T>(value), first);
        public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
            Link(new LinkedListNode<T>(value), Own(node).next);

        public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value)
        {
            var added = new LinkedListNode<T>(value);
            AddBefore(node, added);
            return added;
        }

        public void AddFirst(LinkedListNode<T> node) => first = Link(Loose(node), first);
        public void AddLast(LinkedListNode<T> node) => Link(Loose(node), first);
        public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Loose(newNode), Own(node).next);

        public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode)
        {
            Link(Loose(newNode), Own(node));
            if (node == first)
                first = newNode;
        }

        public void RemoveFirst() => Remove(first ?? throw Empty());
        public void RemoveLast() => Remove(Last ?? throw Empty());

        public bool Remove(T value)
        {
            LinkedListNode<T> node = Find(value);
            if (node != null)
                Remove(node);
            return node != null;
        }

        public void Remove(LinkedListNode<T> node)
        {
            Own(node).next.previous = node.previous;
            node.previous.next = node.next;
            if (node == first)
                first = count == 1 ? null : node.next;
            node.list = null;
            node.next = node.previous = null;
            count--;
            version++;
        }

        public void Clear()
        {
            while (first != null)
                Remove(first);
        }

        public bool Contains(T value) => Find(value) != null;
        public void CopyTo(T[] array, int index) => Sequences.CopyTo(this, array, index);

        public LinkedListNode<T> Find(T value)
        {
            LinkedListNode<T> node = first;
            while (node != null && !Values.AreEqual(node.item, value))
                node = node.Next;
            return node;
        }

        public LinkedListNode<T> FindLast(T value)
        {
            LinkedListNode<T> node = Last;
            while (node != null && !Values.AreEqual(node.item, value))
                node = node.Previous;
            return node;
        }

        LinkedListNode<T> Link(LinkedListNode<T> node, LinkedListNode<T> follower)
        {
            node.list = this;
            if (follower == null)
                first = node.next = node.previous = node;
            else
            {
                node.next = follower;
                node.previous = follower.previous;
                follower.previous.next = node;
                follower.previous = node;
            }
            count++;
            version++;
            return node;
        }

        LinkedListNode<T> Own(LinkedListNode<T> node) =>
            (node ?? throw new ArgumentNullException("node")).list == this
                ? node
                : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");

        static LinkedListNode<T> Loose(LinkedListNode<T> node) =>
            (node ?? throw new ArgumentNullException("node")).list == null
                ? node
                : throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");

        static Exception Empty() => new InvalidOperationException("The LinkedList is empty.");

        public Enumerator GetEnumerator() => new Enumerator { list = this, node = first, version = version };
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;
        void ICollection<T>.Add(T item) => AddLast(item);

        public struct Enumerator : IEnumerator<T>
        {
            internal LinkedList<T> list;
            internal LinkedListNode<T> node;
            internal int version;
            T current;
            int unused;

            public T Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => node = list.first;

            public bool MoveNext()
            {
                if (version != list.version)
                    throw Sequences.Modified();
                if (node == null)
                    return false;
                current = node.item;
                node = node.Next;
                return true;
            }
        }
    }
}
