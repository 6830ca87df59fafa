using System;

namespace GcLab.Internal
{
    // Natives that treat every primitive type and enum alike, which C# cannot do without generics or boxes.
    internal static class Primitives
    {
        internal static extern bool AreElementsOf(Array array);
        // These three take such an array. They compare as CompareTo and Equals do.
        internal static extern bool Less(Array array, int left, int right);
        internal static extern bool Matches(Array array, int index, object box);
        internal static extern void Swap(Array array, int left, int right);

        // Of the integer that a boxed enum is stored as.
        internal static extern int BitCount(object box);
        internal static extern bool IsSigned(object box);

        internal static extern int SingleToBits(float value);
    }
}
