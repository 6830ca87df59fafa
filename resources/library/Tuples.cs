// `(a, b)` is one of these.
using GcLab;

namespace System
{
    public struct ValueTuple<T1, T2>
        : IEquatable<(T1, T2)>, IComparable<(T1, T2)>
    {
        public T1 Item1;
        public T2 Item2;

        public ValueTuple(T1 item1, T2 item2)
        {
            Item1 = item1;
            Item2 = item2;
        }

        public bool Equals((T1, T2) other) =>
            Values.AreEqual(Item1, other.Item1) &&
            Values.AreEqual(Item2, other.Item2);

        public int CompareTo((T1, T2) other)
        {
            int order = Values.Compare(Item1, other.Item1);
            order = order != 0 ? order : Values.Compare(Item2, other.Item2);
            return order;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Item1, Item2);

        public override string ToString() =>
            "(" + Values.TextOf(Item1) + ", " +
            Values.TextOf(Item2) + ")";
    }

    public struct ValueTuple<T1, T2, T3>
        : IEquatable<(T1, T2, T3)>, IComparable<(T1, T2, T3)>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;

        public ValueTuple(T1 item1, T2 item2, T3 item3)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
        }

        public bool Equals((T1, T2, T3) other) =>
            Values.AreEqual(Item1, other.Item1) &&
            Values.AreEqual(Item2, other.Item2) &&
            Values.AreEqual(Item3, other.Item3);

        public int CompareTo((T1, T2, T3) other)
        {
            int order = Values.Compare(Item1, other.Item1);
            order = order != 0 ? order : Values.Compare(Item2, other.Item2);
            order = order != 0 ? order : Values.Compare(Item3, other.Item3);
            return order;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);

        public override string ToString() =>
            "(" + Values.TextOf(Item1) + ", " +
            Values.TextOf(Item2) + ", " +
            Values.TextOf(Item3) + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4>
        : IEquatable<(T1, T2, T3, T4)>, IComparable<(T1, T2, T3, T4)>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
        }

        public bool Equals((T1, T2, T3, T4) other) =>
            Values.AreEqual(Item1, other.Item1) &&
            Values.AreEqual(Item2, other.Item2) &&
            Values.AreEqual(Item3, other.Item3) &&
            Values.AreEqual(Item4, other.Item4);

        public int CompareTo((T1, T2, T3, T4) other)
        {
            int order = Values.Compare(Item1, other.Item1);
            order = order != 0 ? order : Values.Compare(Item2, other.Item2);
            order = order != 0 ? order : Values.Compare(Item3, other.Item3);
            order = order != 0 ? order : Values.Compare(Item4, other.Item4);
            return order;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);

        public override string ToString() =>
            "(" + Values.TextOf(Item1) + ", " +
            Values.TextOf(Item2) + ", " +
            Values.TextOf(Item3) + ", " +
            Values.TextOf(Item4) + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4, T5>
        : IEquatable<(T1, T2, T3, T4, T5)>, IComparable<(T1, T2, T3, T4, T5)>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        public T5 Item5;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
        }

        public bool Equals((T1, T2, T3, T4, T5) other) =>
            Values.AreEqual(Item1, other.Item1) &&
            Values.AreEqual(Item2, other.Item2) &&
            Values.AreEqual(Item3, other.Item3) &&
            Values.AreEqual(Item4, other.Item4) &&
            Values.AreEqual(Item5, other.Item5);

        public int CompareTo((T1, T2, T3, T4, T5) other)
        {
            int order = Values.Compare(Item1, other.Item1);
            order = order != 0 ? order : Values.Compare(Item2, other.Item2);
            order = order != 0 ? order : Values.Compare(Item3, other.Item3);
            order = order != 0 ? order : Values.Compare(Item4, other.Item4);
            order = order != 0 ? order : Values.Compare(Item5, other.Item5);
            return order;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);

        public override string ToString() =>
            "(" + Values.TextOf(Item1) + ", " +
            Values.TextOf(Item2) + ", " +
            Values.TextOf(Item3) + ", " +
            Values.TextOf(Item4) + ", " +
            Values.TextOf(Item5) + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6>
        : IEquatable<(T1, T2, T3, T4, T5, T6)>, IComparable<(T1, T2, T3, T4, T5, T6)>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        public T5 Item5;
        public T6 Item6;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
        }

        public bool Equals((T1, T2, T3, T4, T5, T6) other) =>
            Values.AreEqual(Item1, other.Item1) &&
            Values.AreEqual(Item2, other.Item2) &&
            Values.AreEqual(Item3, other.Item3) &&
            Values.AreEqual(Item4, other.Item4) &&
            Values.AreEqual(Item5, other.Item5) &&
            Values.AreEqual(Item6, other.Item6);

        public int CompareTo((T1, T2, T3, T4, T5, T6) other)
        {
            int order = Values.Compare(Item1, other.Item1);
            order = order != 0 ? order : Values.Compare(Item2, other.Item2);
            order = order != 0 ? order : Values.Compare(Item3, other.Item3);
            order = order != 0 ? order : Values.Compare(Item4, other.Item4);
            order = order != 0 ? order : Values.Compare(Item5, other.Item5);
            order = order != 0 ? order : Values.Compare(Item6, other.Item6);
            return order;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);

        public override string ToString() =>
            "(" + Values.TextOf(Item1) + ", " +
            Values.TextOf(Item2) + ", " +
            Values.TextOf(Item3) + ", " +
            Values.TextOf(Item4) + ", " +
            Values.TextOf(Item5) + ", " +
            Values.TextOf(Item6) + ")";
    }

    public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7>
        : IEquatable<(T1, T2, T3, T4, T5, T6, T7)>, IComparable<(T1, T2, T3, T4, T5, T6, T7)>
    {
        public T1 Item1;
        public T2 Item2;
        public T3 Item3;
        public T4 Item4;
        public T5 Item5;
        public T6 Item6;
        public T7 Item7;

        public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
        {
            Item1 = item1;
            Item2 = item2;
            Item3 = item3;
            Item4 = item4;
            Item5 = item5;
            Item6 = item6;
            Item7 = item7;
        }

        public bool Equals((T1, T2, T3, T4, T5, T6, T7) other) =>
            Values.AreEqual(Item1, other.Item1) &&
            Values.AreEqual(Item2, other.Item2) &&
            Values.AreEqual(Item3, other.Item3) &&
            Values.AreEqual(Item4, other.Item4) &&
            Values.AreEqual(Item5, other.Item5) &&
            Values.AreEqual(Item6, other.Item6) &&
            Values.AreEqual(Item7, other.Item7);

        public int CompareTo((T1, T2, T3, T4, T5, T6, T7) other)
        {
            int order = Values.Compare(Item1, other.Item1);
            order = order != 0 ? order : Values.Compare(Item2, other.Item2);
            order = order != 0 ? order : Values.Compare(Item3, other.Item3);
            order = order != 0 ? order : Values.Compare(Item4, other.Item4);
            order = order != 0 ? order : Values.Compare(Item5, other.Item5);
            order = order != 0 ? order : Values.Compare(Item6, other.Item6);
            order = order != 0 ? order : Values.Compare(Item7, other.Item7);
            return order;
        }

        public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);

        public override string ToString() =>
            "(" + Values.TextOf(Item1) + ", " +
            Values.TextOf(Item2) + ", " +
            Values.TextOf(Item3) + ", " +
            Values.TextOf(Item4) + ", " +
            Values.TextOf(Item5) + ", " +
            Values.TextOf(Item6) + ", " +
            Values.TextOf(Item7) + ")";
    }

    public struct HashCode
    {
        public static int Combine<T1>(T1 value1) => Values.HashOf(value1);

        public static int Combine<T1, T2>(T1 value1, T2 value2) =>
            Combine(value1) * 1000003 + Values.HashOf(value2);

        public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3) =>
            Combine(value1, value2) * 1000003 + Values.HashOf(value3);

        public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4) =>
            Combine(value1, value2, value3) * 1000003 + Values.HashOf(value4);

        public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5) =>
            Combine(value1, value2, value3, value4) * 1000003 + Values.HashOf(value5);

        public static int Combine<T1, T2, T3, T4, T5, T6>(
            T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6) =>
            Combine(value1, value2, value3, value4, value5) * 1000003 + Values.HashOf(value6);

        public static int Combine<T1, T2, T3, T4, T5, T6, T7>(
            T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7) =>
            Combine(value1, value2, value3, value4, value5, value6) * 1000003 + Values.HashOf(value7);
    }
}
