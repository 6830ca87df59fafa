using System;

namespace GcLab.Internal
{
    // Natives that treat every primitive type and enum alike.
    internal static class Primitives
    {
        internal static extern bool AreElementsOf(Array array);
        // These two take such arrays.
        internal static extern long ByteCount(Array array);
        internal static extern void CopyBytes(Array source, int from, Array target, int to, int count);

        // Of the integer that a boxed enum is stored as.
        internal static extern int BitCount(object box);
        internal static extern bool IsSigned(object box);
        internal static extern void SetEnumValue(object box, long value);

        // The members of a boxed enum's type, as they were declared.
        internal static extern int EnumeratorCount(object box);
        internal static extern long EnumeratorValue(object box, int index);
        internal static extern string EnumeratorName(object box, int index);

        internal static extern int SingleToBits(float value);
    }
}
