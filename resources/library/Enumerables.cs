// The interfaces that foreach, iterators, arrays and strings need.
using System;
using System.Collections;
using System.Collections.Generic;

namespace System.Collections
{
    public interface IEnumerable { IEnumerator GetEnumerator(); }

    public interface IEnumerator
    {
        object Current { get; }
        bool MoveNext();
        void Reset();
    }
}

namespace System.Collections.Generic
{
    public interface IEnumerable<out T> : IEnumerable { new IEnumerator<T> GetEnumerator(); }
    public interface IEnumerator<out T> : IEnumerator, IDisposable { new T Current { get; } }
    public interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[int index] { get; } }

    public interface ICollection<T> : IEnumerable<T>
    {
        int Count { get; }
        bool IsReadOnly { get; }
        void Add(T item);
        void Clear();
        bool Contains(T item);
        void CopyTo(T[] array, int arrayIndex);
        bool Remove(T item);
    }

    public interface IList<T> : ICollection<T>
    {
        T this[int index] { get; set; }
        int IndexOf(T item);
        void Insert(int index, T item);
        void RemoveAt(int index);
    }
}

namespace GcLab.Internal
{
    // The compiler derives a class from this for each method that yields. Its first enumerator is itself.
    internal abstract class Iterator<T> : IEnumerable<T>, IEnumerator<T>
    {
        const int NotEnumerated = -2, AtStart = 0;

        internal int state;
        internal bool isDisposed;
        internal T current;

        public T Current => current;
        object IEnumerator.Current => current;
        public abstract bool MoveNext();
        public void Reset() => throw new NotSupportedException();

        public void Dispose()
        {
            if (state <= AtStart)
                return;
            isDisposed = true;
            MoveNext();
        }

        public IEnumerator<T> GetEnumerator()
        {
            Iterator<T> iterator = state == NotEnumerated ? this : (Iterator<T>)Vm.Clone(this);
            iterator.state = AtStart;
            iterator.isDisposed = false;
            iterator.current = default;
            return iterator;
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    // Nothing is of this class. Its methods are what a T[] runs for these interfaces, with the array as `this`.
    internal sealed class ArrayOf<T> : IList<T>, IReadOnlyList<T>
    {
        T[] Elements => (T[])(object)this;

        public int Count => Elements.Length;
        public bool IsReadOnly => true;

        public T this[int index]
        {
            get => Elements[Checked(index)];
            set => Elements[Checked(index)] = value;
        }

        int Checked(int index) => (uint)index < (uint)Count ? index : throw new ArgumentOutOfRangeException("index");

        public int IndexOf(T item)
        {
            T[] elements = Elements;
            for (int i = 0; i < elements.Length; i++)
                if (Values.AreEqual(elements[i], item))
                    return i;
            return -1;
        }

        public bool Contains(T item) => IndexOf(item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => Elements.CopyTo(array, arrayIndex);
        public IEnumerator<T> GetEnumerator() => new ArrayEnumerator<T>(Elements);
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        static Exception FixedSize() => new NotSupportedException("Collection is of a fixed size");
        public void Add(T item) => throw FixedSize();
        public void Insert(int index, T item) => throw FixedSize();
        public bool Remove(T item) => throw FixedSize();
        public void RemoveAt(int index) => throw FixedSize();
        public void Clear() => throw new NotSupportedException("Collection is read-only");
    }

    internal abstract class IndexEnumerator<T> : IEnumerator<T>
    {
        readonly int count;
        int index = -1;

        protected IndexEnumerator(int count) { this.count = count; }
        protected abstract T At(int index);

        public T Current => (uint)index < (uint)count ? At(index) : throw new InvalidOperationException(
            index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");

        object IEnumerator.Current => Current;
        public bool MoveNext() => index < count && ++index < count;
        public void Reset() => index = -1;
        public void Dispose() { }
    }

    internal sealed class ArrayEnumerator<T> : IndexEnumerator<T>
    {
        readonly T[] array;
        internal ArrayEnumerator(T[] array) : base(array.Length) { this.array = array; }
        protected override T At(int index) => array[index];
    }

    internal sealed class BoxingArrayEnumerator : IndexEnumerator<object>
    {
        readonly Array array;
        internal BoxingArrayEnumerator(Array array) : base(array.Length) { this.array = array; }
        protected override object At(int index) => Arrays.Get(array, index);
    }

    internal sealed class CharEnumerator : IndexEnumerator<char>
    {
        readonly string text;
        internal CharEnumerator(string text) : base(text.Length) { this.text = text; }
        protected override char At(int index) => text[index];
    }
}
