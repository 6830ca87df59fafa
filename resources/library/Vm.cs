// Where the library meets the VM. Every extern method is a native in core/vm/natives, found by its type and
// name, so natives are not overloaded. Natives check their bounds, but callers check arguments first, so as
// to throw the exception that Mono would.
using System;

namespace GcLab.Internal
{
    internal static class Vm
    {
        // The VM calls this when nothing catches an exception.
        internal static void ReportUnhandled(Exception exception)
        {
            Exception cause = exception.InnerException;
            Fail(cause == null ? exception.Message : exception.Message + " ---> " + FullTypeName(cause) + ": " + cause.Message);
        }

        static extern void Fail(string message);
        internal static extern void Exit(int status);

        // There is none. An exception that follows from that can then say so.
        internal static extern void AskForInput();

        // Model time, in units of 100 ns.
        internal static extern long Ticks();

        internal static extern string FullTypeName(object value);
        internal static extern int TypeNumber(object value);
        // From a counter, so that it repeats from run to run.
        internal static extern int IdentityHash(object value);
        // A shallow copy of an object or an array.
        internal static extern object Clone(object value);

        // The fields of a boxed struct, each boxed.
        internal static extern int FieldCount(object box);
        internal static extern object FieldAt(object box, int index);

        internal static extern long EnumValue(object box);
        internal static extern long DoubleToBits(double value);
        internal static extern double BitsToDouble(long bits);
    }

    internal static class Collector
    {
        internal static extern void Collect(bool full);
        internal static extern int CollectionCount(bool full);
        internal static extern long BytesInUse();
        internal static extern long BytesAllocated();
        internal static extern bool IsYoung(object value);
    }

    internal static class Arrays
    {
        internal static extern int Length(Array array);
        internal static extern int Rank(Array array);
        internal static extern int DimensionLength(Array array, int dimension);
        // By row-major index. Get boxes a value, and Set unboxes one.
        internal static extern object Get(Array array, int index);
        internal static extern void Set(Array array, int index, object value);
        // Between arrays of one value type, or of references; otherwise false. The ranges may overlap.
        internal static extern bool Copy(Array source, int from, Array target, int to, int count);
        internal static extern void Clear(Array array, int from, int count);
    }

    internal static class Strings
    {
        internal static extern int Length(string text);
        internal static extern char At(string text, int index);
        // Ordinal: the difference of the first characters that differ, or else of the lengths.
        internal static extern int Compare(string left, string right);
        internal static extern void Copy(string text, int start, char[] target, int at, int count);
    }

    // Text in host memory, which makes no garbage. It is a stack: note the Mark, append, and then take off all
    // that follows the mark, so that one piece of formatting may run inside another.
    internal static class HostText
    {
        internal static extern int Mark();
        internal static extern void AppendChar(char value, int count);
        internal static extern void AppendString(string text, int start, int count);
        internal static extern void AppendChars(char[] text, int start, int count);
        internal static extern void AppendEnumName(object box);
        internal static extern void Overwrite(int at, char[] text, int start, int count);
        internal static extern void ChangeCase(int mark, bool upper);
        // Each of these takes off what follows the mark as a .NET format, and puts the formatted number in
        // its place. False means a bad format.
        internal static extern bool FormatSigned(int mark, long value, int bits);
        internal static extern bool FormatUnsigned(int mark, ulong value);
        internal static extern bool FormatDouble(int mark, double value);
        internal static extern bool FormatSingle(int mark, float value);
        // Pads what follows the mark with spaces: on the left, or on the right if the width is negative.
        internal static extern void Pad(int mark, int width);
        internal static extern string TakeString(int mark);
        internal static extern void TakeToOutput(int mark);
        internal static extern void Discard(int mark);
    }
}
