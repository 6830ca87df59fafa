// The tuples that are objects. Those of the language, `(a, b)`, are in Tuples.cs, and do the work of these.
namespace System
{
    public static class Tuple
    {
        public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) =>
            new Tuple<T1, T2>(item1, item2);
        public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
            new Tuple<T1, T2, T3>(item1, item2, item3);
        public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(
            T1 item1, T2 item2, T3 item3, T4 item4) =>
            new Tuple<T1, T2, T3, T4>(item1, item2, item3, item4);
        public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
            T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
            new Tuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);
    }

    public class Tuple<T1, T2> : IComparable
    {
        (T1, T2) items;

        public Tuple(T1 item1, T2 item2) { items = (item1, item2); }

        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public void Deconstruct(out T1 item1, out T2 item2) =>
            (item1, item2) = items;

        public override bool Equals(object obj) => obj is Tuple<T1, T2> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : items.CompareTo(((Tuple<T1, T2>)obj).items);
    }

    public class Tuple<T1, T2, T3> : IComparable
    {
        (T1, T2, T3) items;

        public Tuple(T1 item1, T2 item2, T3 item3) { items = (item1, item2, item3); }

        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public T3 Item3 => items.Item3;
        public void Deconstruct(out T1 item1, out T2 item2, out T3 item3) =>
            (item1, item2, item3) = items;

        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : items.CompareTo(((Tuple<T1, T2, T3>)obj).items);
    }

    public class Tuple<T1, T2, T3, T4> : IComparable
    {
        (T1, T2, T3, T4) items;

        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4) { items = (item1, item2, item3, item4); }

        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public T3 Item3 => items.Item3;
        public T4 Item4 => items.Item4;
        public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4) =>
            (item1, item2, item3, item4) = items;

        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) => obj == null ? 1 : items.CompareTo(((Tuple<T1, T2, T3, T4>)obj).items);
    }

    public class Tuple<T1, T2, T3, T4, T5> : IComparable
    {
        (T1, T2, T3, T4, T5) items;

        public Tuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
        {
            items = (item1, item2, item3, item4, item5);
        }

        public T1 Item1 => items.Item1;
        public T2 Item2 => items.Item2;
        public T3 Item3 => items.Item3;
        public T4 Item4 => items.Item4;
        public T5 Item5 => items.Item5;
        public void Deconstruct(out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5) =>
            (item1, item2, item3, item4, item5) = items;

        public override bool Equals(object obj) => obj is Tuple<T1, T2, T3, T4, T5> other && items.Equals(other.items);
        public override int GetHashCode() => items.GetHashCode();
        public override string ToString() => items.ToString();
        int IComparable.CompareTo(object obj) =>
            obj == null ? 1 : items.CompareTo(((Tuple<T1, T2, T3, T4, T5>)obj).items);
    }
}
