using System.Collections;
using GcLab.Internal;

namespace System
{
    public abstract partial class Array : ICloneable, IEnumerable
    {
        Array() { }

        public int Length => Arrays.Length(this);
        public long LongLength => Arrays.Length(this);
        public int Rank => Arrays.Rank(this);

        public int GetLength(int dimension)
        {
            if ((uint)dimension >= (uint)Rank)
                throw new IndexOutOfRangeException();
            return Arrays.DimensionLength(this, dimension);
        }

        public int GetUpperBound(int dimension) => GetLength(dimension) - 1;

        public int GetLowerBound(int dimension)
        {
            GetLength(dimension);
            return 0;
        }

        public object Clone() => Vm.Clone(this);
        public IEnumerator GetEnumerator() => new BoxingArrayEnumerator(this);

        public void CopyTo(Array array, int index)
        {
            RequireVector(this);
            Copy(this, 0, array, index, Length);
        }

        public static void Copy(Array sourceArray, Array destinationArray, int length) =>
            Copy(sourceArray, 0, destinationArray, 0, length);

        public static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex,
                                int length)
        {
            if (sourceArray == null || destinationArray == null)
                throw new ArgumentNullException(sourceArray == null ? "sourceArray" : "destinationArray");
            if ((sourceIndex | destinationIndex | length) < 0)
                throw new ArgumentOutOfRangeException(
                    length < 0 ? "length" : sourceIndex < 0 ? "sourceIndex" : "destinationIndex",
                    "Value has to be >= 0.");
            if (Arrays.Rank(sourceArray) != Arrays.Rank(destinationArray))
                throw new RankException(OnlyVectors);
            if (sourceIndex > sourceArray.Length - length)
                throw new ArgumentException("length");
            if (destinationIndex > destinationArray.Length - length)
                throw new ArgumentException("Destination array was not long enough. Check destIndex and length, " +
                                            "and the array's lower bounds", "destinationArray");
            if (!Arrays.Copy(sourceArray, sourceIndex, destinationArray, destinationIndex, length))
                CopyThroughBoxes(sourceArray, sourceIndex, destinationArray, destinationIndex, length);
        }

        static void CopyThroughBoxes(Array source, int from, Array target, int to, int count)
        {
            bool fromPrimitives = Primitives.AreElementsOf(source);
            if (fromPrimitives && Primitives.AreElementsOf(target))
                throw new NotSupportedException("gclab cannot copy from " + source + " to " + target + ".");
            try
            {
                for (int i = 0; i < count; i++)
                    Arrays.Set(target, to + i, Arrays.Get(source, from + i));
            }
            catch (InvalidCastException)
            {
                // Every primitive would have failed alike, so it is the arrays that do not match.
                if (fromPrimitives)
                    throw new ArrayTypeMismatchException();
                throw;
            }
        }

        public static void Clear(Array array, int index, int length)
        {
            Require.NotNull(array, "array");
            if ((index | length) < 0 || index > array.Length - length)
                throw new IndexOutOfRangeException(
                    length < 0 ? "length < 0" : index < 0 ? "index < lower bound" : "index + length > size");
            Arrays.Clear(array, index, length);
        }

        public object GetValue(int index) => Arrays.Get(RequireVector(this), index);

        // For an array whose type is not known. Unlike the generic overloads, these box its elements.

        public static int IndexOf(Array array, object value, int startIndex = 0) =>
            IndexOf(Boxed(array), value, startIndex);
        public static void Reverse(Array array) => Reverse(array, 0, LengthOf(array));
        public static void Sort(Array array) => Sort(array, 0, LengthOf(array));
        public static void Reverse(Array array, int index, int length) =>
            Rearrange(array, boxes => Reverse(boxes, index, length));
        public static void Sort(Array array, int index, int length) =>
            Rearrange(array, boxes => Sort(boxes, index, length, null));

        static void Rearrange(Array array, Action<object[]> change)
        {
            object[] boxes = Boxed(array);
            change(boxes);
            boxes.CopyTo(array, 0);
        }

        static object[] Boxed(Array array)
        {
            var boxes = new object[RequireVector(array).Length];
            array.CopyTo(boxes, 0);
            return boxes;
        }

        const string OnlyVectors = "Only single dimension arrays are supported here.";

        static Array RequireVector(Array array) =>
            Require.Given(array, "array").Rank == 1 ? array : throw new RankException(OnlyVectors);
    }
}
