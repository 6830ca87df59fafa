using GcLab.Internal;

namespace System.Collections.Generic
{
    // An AA tree (Andersson, 1993). Mono's is red-black, with nodes of the same size.
    public class SortedSet<T> : Set<T>
    {
        internal sealed class Node
        {
            internal Node left, right;
            internal T item;
            internal byte level = 1;
        }

        Node root;
        readonly IComparer<T> comparer;
        int count, version;
        // A view has no nodes. It shows those of `whole` that are within its bounds.
        readonly SortedSet<T> whole;
        readonly Tuple<T, T> bounds;

        public SortedSet() : this(Comparer<T>.Default) { }

        public SortedSet(IComparer<T> comparer)
        {
            this.comparer = comparer ?? Comparer<T>.Default;
            whole = this;
        }

        public SortedSet(IEnumerable<T> collection, IComparer<T> comparer = null) : this(comparer)
        {
            UnionWith(Require.Given(collection, "collection"));
        }

        SortedSet(SortedSet<T> whole, T lower, T upper) : this(whole.comparer)
        {
            this.whole = whole;
            bounds = Tuple.Create(lower, upper);
        }

        public IComparer<T> Comparer => comparer;
        public sealed override int Count => bounds == null ? count : CountUnder(whole.root);
        public sealed override bool Contains(T item) => Find(item) != null;
        public T Min => Extreme(-1);
        public T Max => Extreme(1);

        public bool TryGetValue(T equalValue, out T actualValue)
        {
            Node node = Find(equalValue);
            actualValue = node == null ? default : node.item;
            return node != null;
        }

        public SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
        {
            if (comparer.Compare(lowerValue, upperValue) > 0)
                throw new ArgumentException("Must be less than or equal to upperValue.", "lowerValue");
            if (Side(lowerValue) != 0 || Side(upperValue) != 0)
                throw new ArgumentOutOfRangeException(Side(lowerValue) != 0 ? "lowerValue" : "upperValue");
            return new SortedSet<T>(whole, lowerValue, upperValue);
        }

        public sealed override bool Add(T item)
        {
            if (Side(item) != 0)
                throw new ArgumentOutOfRangeException("item");
            int before = whole.count;
            whole.root = whole.With(whole.root, item);
            whole.version++;
            return whole.count != before;
        }

        public sealed override bool Remove(T item)
        {
            int before = whole.count;
            if (Side(item) == 0)
                whole.root = whole.Without(whole.root, item);
            whole.version++;
            return whole.count != before;
        }

        public sealed override void Clear()
        {
            if (bounds != null)
                RemoveWhere(item => true);
            root = null;
            count = 0;
            version++;
        }

        internal Node Find(T item)
        {
            Node node = Side(item) == 0 ? whole.root : null;
            for (int order; node != null && (order = comparer.Compare(item, node.item)) != 0;)
                node = order < 0 ? node.left : node.right;
            return node;
        }

        internal void NoteChange() => version++;

        // -1 below the bounds, 1 above them, and 0 within.
        int Side(T item) =>
            bounds == null ? 0 : comparer.Compare(item, bounds.Item1) < 0 ? -1
                               : comparer.Compare(item, bounds.Item2) > 0 ? 1 : 0;

        int CountUnder(Node node)
        {
            if (node == null)
                return 0;
            int side = Side(node.item);
            return (side == 0 ? 1 : 0) + (side < 0 ? 0 : CountUnder(node.left)) +
                   (side > 0 ? 0 : CountUnder(node.right));
        }

        T Extreme(int direction)
        {
            T extreme = default;
            for (Node node = whole.root; node != null;)
            {
                int side = Side(node.item);
                if (side == 0)
                    extreme = node.item;
                node = (side == 0 ? direction : -side) < 0 ? node.left : node.right;
            }
            return extreme;
        }

        // Balancing. Each of these returns the subtree's new root.

        Node With(Node node, T item)
        {
            if (node == null)
            {
                node = new Node { item = item };
                count++;
                return node;
            }
            int order = comparer.Compare(item, node.item);
            if (order < 0)
                node.left = With(node.left, item);
            else if (order > 0)
                node.right = With(node.right, item);
            return Split(Skew(node));
        }

        Node Without(Node node, T item)
        {
            if (node == null)
                return null;
            int order = comparer.Compare(item, node.item);
            if (order < 0)
                node.left = Without(node.left, item);
            else if (order > 0)
                node.right = Without(node.right, item);
            else if (node.left == null)
            {
                count--;
                return node.right;
            }
            else
            {
                Node successor = node.right;
                while (successor.left != null)
                    successor = successor.left;
                node.item = successor.item;
                node.right = Without(node.right, node.item);
            }
            return Lowered(node);
        }

        static Node Lowered(Node node)
        {
            int level = Math.Min(node.left?.level ?? 0, node.right?.level ?? 0) + 1;
            if (level >= node.level)
                return node;
            node.level = (byte)level;
            if (node.right != null && node.right.level > level)
                node.right.level = (byte)level;
            node = Skew(node);
            node.right = Skew(node.right);
            if (node.right != null)
                node.right.right = Skew(node.right.right);
            node = Split(node);
            node.right = Split(node.right);
            return node;
        }

        static Node Skew(Node node)
        {
            if (node == null || node.left == null || node.left.level != node.level)
                return node;
            Node top = node.left;
            node.left = top.right;
            top.right = node;
            return top;
        }

        static Node Split(Node node)
        {
            if (node == null || node.right == null || node.right.right == null || node.right.right.level != node.level)
                return node;
            Node top = node.right;
            node.right = top.left;
            top.left = node;
            top.level++;
            return top;
        }

        // Enumerating

        public Enumerator GetEnumerator() => new Enumerator(this, false);
        internal sealed override IEnumerator<T> Enumerate() => GetEnumerator();
        internal sealed override Set<T> SetOf(IEnumerable<T> items) => new SortedSet<T>(items, comparer);

        public IEnumerable<T> Reverse()
        {
            for (var items = new Enumerator(this, true); items.MoveNext();)
                yield return items.Current;
        }

        // Unlike the enumerators of the other collections, it allocates, as Mono's does.
        public struct Enumerator : IEnumerator<T>
        {
            readonly SortedSet<T> set;
            readonly int version;
            readonly Stack<Node> path;
            Node current;
            readonly bool backwards;

            internal Enumerator(SortedSet<T> set, bool backwards)
            {
                int depth = 0;
                for (int rest = set.whole.count + 1; rest > 0; rest >>= 1)
                    depth += 2;
                this.set = set;
                this.backwards = backwards;
                path = new Stack<Node>(depth);
                version = set.whole.version;
                current = null;
                Descend(set.whole.root);
            }

            public T Current => current == null ? default : current.item;
            object IEnumerator.Current => Current;
            public void Dispose() { }
            void IEnumerator.Reset() => this = new Enumerator(set, backwards);

            public bool MoveNext()
            {
                if (version != set.whole.version)
                    throw Sequences.Modified();
                if (!path.TryPop(out current))
                    return false;
                Descend(backwards ? current.left : current.right);
                return true;
            }

            void Descend(Node node)
            {
                while (node != null)
                {
                    int side = set.Side(node.item);
                    if (side == 0)
                        path.Push(node);
                    node = (side == 0 ? backwards : side < 0) ? node.right : node.left;
                }
            }
        }
    }
}
