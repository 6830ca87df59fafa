using System;

namespace GcLab.Internal
{
    // Rearranges part of an array of any type. Primitives are handled in place, so that none is boxed.
    internal struct ArraySlice
    {
        readonly Array array;
        readonly int start, length;
        readonly bool primitive;

        internal ArraySlice(Array array, int start, int length)
        {
            this.array = array;
            this.start = start;
            this.length = length;
            primitive = Primitives.AreElementsOf(array);
        }

        internal void Reverse()
        {
            for (int low = 0, high = length - 1; low < high; low++, high--)
                Swap(low, high);
        }

        // Heapsort (Williams, 1964): it needs no memory, and no input makes it slow.
        internal void Sort()
        {
            for (int parent = length / 2 - 1; parent >= 0; parent--)
                Sink(parent, length);
            for (int end = length - 1; end > 0; end--)
            {
                Swap(0, end);
                Sink(0, end);
            }
        }

        void Sink(int parent, int end)
        {
            while (parent < end >> 1)
            {
                int child = 2 * parent + 1;
                if (child + 1 < end && Less(child, child + 1))
                    child++;
                if (!Less(parent, child))
                    return;
                Swap(parent, child);
                parent = child;
            }
        }

        bool Less(int i, int j)
        {
            if (primitive)
                return Primitives.Less(array, start + i, start + j);
            object left = Arrays.Get(array, start + i), right = Arrays.Get(array, start + j);
            if (left == null || right == null)
                return right != null;
            IComparable comparable = left as IComparable;
            if (comparable == null)
                throw new InvalidOperationException("Failed to compare two elements in the array.");
            return comparable.CompareTo(right) < 0;
        }

        void Swap(int i, int j)
        {
            if (primitive)
            {
                Primitives.Swap(array, start + i, start + j);
                return;
            }
            object held = Arrays.Get(array, start + i);
            Arrays.Copy(array, start + j, array, start + i, 1);
            Arrays.Set(array, start + j, held);
        }
    }
}
