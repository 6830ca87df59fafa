// The members of String that search. They compare characters, and know nothing of culture.
using GcLab.Internal;

namespace System
{
    public sealed partial class String
    {
        public bool Contains(char value) => IndexOf(value) >= 0;
        public bool Contains(string value) => IndexOf(value) >= 0;
        public bool StartsWith(char value) => Length > 0 && this[0] == value;
        public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;

        public bool StartsWith(string value)
        {
            Require.NotNull(value, "value");
            return Searching.HasAt(this, 0, value);
        }

        public bool EndsWith(string value)
        {
            Require.NotNull(value, "value");
            return Searching.HasAt(this, Length - value.Length, value);
        }

        public int IndexOf(char value, int startIndex = 0)
        {
            Require.Index((uint)startIndex <= (uint)Length, "startIndex");
            int found = Searching.FindEither(this, value, value, startIndex);
            return found < Length ? found : -1;
        }

        public int IndexOf(string value, int startIndex = 0)
        {
            Require.NotNull(value, "value");
            Require.Index((uint)startIndex <= (uint)Length, "startIndex");
            return Searching.Find(this, value, startIndex);
        }

        public int IndexOf(char value, int startIndex, int count)
        {
            Require.Span(Length, startIndex, count);
            int found = IndexOf(value, startIndex);
            return found < startIndex + count ? found : -1;
        }

        public int IndexOfAny(char[] anyOf, int startIndex = 0)
        {
            Require.NotNull(anyOf, "anyOf");
            Require.Index((uint)startIndex <= (uint)Length, "startIndex");
            int found = anyOf.Length == 0 ? Length : Searching.FindAny(this, anyOf, startIndex);
            return found < Length ? found : -1;
        }

        public bool Contains(string value, StringComparison comparisonType) => IndexOf(value, comparisonType) >= 0;
        public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType);
        public bool StartsWith(string value, StringComparison comparisonType) =>
            Collation.HasAt(this, 0, Require.Given(value, "value"), comparisonType);
        public bool EndsWith(string value, StringComparison comparisonType) =>
            Collation.HasAt(this, Length - Require.Given(value, "value").Length, value, comparisonType);

        public int IndexOf(string value, int startIndex, StringComparison comparisonType)
        {
            int exact = IndexOf(value, startIndex);
            if (Collation.IgnoresCase(comparisonType))
                for (int at = startIndex; at < Length; at++)
                    if (Collation.HasAt(this, at, value, comparisonType))
                        return at;
            return exact;
        }

        public int LastIndexOfAny(char[] anyOf)
        {
            int last = -1;
            foreach (char c in Require.Given(anyOf, "anyOf"))
                last = Math.Max(last, LastIndexOf(c));
            return last;
        }

        public int LastIndexOf(string value, StringComparison comparisonType)
        {
            int exact = LastIndexOf(value);
            if (Collation.IgnoresCase(comparisonType))
                for (int at = Length - 1; at > exact; at--)
                    if (Collation.HasAt(this, at, value, comparisonType))
                        return at;
            return exact;
        }

        public int LastIndexOf(char value) => LastIndexOf(value, Length - 1);

        public int LastIndexOf(char value, int startIndex)
        {
            if (Length == 0)
                return -1;
            Require.Index((uint)startIndex < (uint)Length, "startIndex");
            while (startIndex >= 0 && this[startIndex] != value)
                startIndex--;
            return startIndex;
        }

        public int LastIndexOf(string value)
        {
            Require.NotNull(value, "value");
            return value.Length == 0 ? Math.Max(Length - 1, 0) : Searching.FindLast(this, value);
        }
    }
}
