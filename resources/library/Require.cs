using System;

namespace GcLab.Internal
{
    // The argument checks that several types share, each with Mono's exception.
    internal static class Require
    {
        internal static void NotNull(object value, string name)
        {
            if (value == null)
                throw new ArgumentNullException(name);
        }

        internal static T Given<T>(T value, string name) where T : class =>
            (object)value == null ? throw new ArgumentNullException(name) : value;

        internal static void InRange(bool holds, string name, string message)
        {
            if (!holds)
                throw new ArgumentOutOfRangeException(name, message);
        }

        internal static void NotNegative(int value, string name) =>
            InRange(value >= 0, name, "Non-negative number required.");

        internal static void Index(bool holds, string name) =>
            InRange(holds, name,
                    "Index was out of range. Must be non-negative and less than the size of the collection.");

        internal static int Capacity(int capacity) =>
            capacity >= 0 ? capacity
                          : throw new ArgumentOutOfRangeException("capacity", capacity,
                                                                  "Non-negative number required.");

        // These three check that a part lies within a whole, and differ only in how they complain.

        internal static void Range(int whole, int index, int count, string countName = "count")
        {
            if ((index | count) >= 0 && index <= whole - count)
                return;
            NotNegative(index, "index");
            NotNegative(count, countName);
            throw new ArgumentException("Offset and length were out of bounds for the array or count is greater than " +
                                        "the number of elements from index to the end of the source collection.");
        }

        internal static void Span(int whole, int startIndex, int count)
        {
            if ((startIndex | count) >= 0 && startIndex <= whole - count)
                return;
            Index((uint)startIndex <= (uint)whole, "startIndex");
            InRange(false, "count",
                    "Count must be positive and count must refer to a location within the string/array/collection.");
        }

        internal static void Substring(int whole, int startIndex, int length)
        {
            Start(startIndex);
            InRange(startIndex <= whole, "startIndex", "startIndex cannot be larger than length of string.");
            Length(length);
            InRange(startIndex <= whole - length, "length",
                    "Index and length must refer to a location within the string.");
        }

        internal static void Start(int startIndex) =>
            InRange(startIndex >= 0, "startIndex", "StartIndex cannot be less than zero.");

        internal static void Length(int length) => InRange(length >= 0, "length", "Length cannot be less than zero.");
        internal static void Count(int count) => InRange(count >= 0, "count", "Count cannot be less than zero.");

        // `type` has its article: "an Int32".
        internal static void Fits(bool holds, string type)
        {
            if (!holds)
                throw new OverflowException("Value was either too large or too small for " + type + ".");
        }

        internal static void WellFormed(bool holds)
        {
            if (!holds)
                throw new FormatException("Input string was not in a correct format.");
        }

        // What CompareTo(object) gives when the other is not of its own type.
        internal static int NullToCompare(object other, string type)
        {
            if (other != null)
                throw new ArgumentException("Object must be of type " + type + ".");
            return 1;
        }
    }
}
