using System.Collections;
using System.Collections.Generic;
using GcLab.Internal;

namespace System
{
    public enum StringSplitOptions { None, RemoveEmptyEntries }

    // The VM lays strings out itself, so there are no fields. As in Mono, a method that changes nothing
    // mostly returns the same string, and allocates nothing.
    public sealed class String : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>
    {
        public const string Empty = "";

        public int Length => Strings.Length(this);
        public char this[int index] => Strings.At(this, index);

        IEnumerator<char> IEnumerable<char>.GetEnumerator() => new CharEnumerator(this);
        IEnumerator IEnumerable.GetEnumerator() => new CharEnumerator(this);

        public override string ToString() => this;
        internal override void FormatAt(int mark) => Formatter.Replace(mark, this);

        // `new string(...)` calls one of these.

        internal static string Create(char[] value) => value == null ? "" : Create(value, 0, value.Length);

        internal static string Create(char[] value, int startIndex, int length)
        {
            Require.NotNull(value, "value");
            if ((startIndex | length) < 0 || startIndex > value.Length - length)
            {
                Require.Start(startIndex);
                Require.Length(length);
                Require.Index(false, "startIndex");
            }
            int mark = HostText.Mark();
            HostText.AppendChars(value, startIndex, length);
            return Formatter.Take(mark);
        }

        internal static string Create(char c, int count)
        {
            Require.Count(count);
            int mark = HostText.Mark();
            HostText.AppendChar(c, count);
            return Formatter.Take(mark);
        }

        // Equality and order

        public static bool operator ==(string a, string b) =>
            (object)a == (object)b ||
            ((object)a != null && (object)b != null && a.Length == b.Length && Strings.Compare(a, b) == 0);

        public static bool operator !=(string a, string b) => !(a == b);
        public static bool Equals(string a, string b) => a == b;
        public bool Equals(string value) => this == value;
        public override bool Equals(object obj) => this == (obj as string);
        public override int GetHashCode() => Searching.Hash(this);

        public bool Equals(string value, StringComparison comparisonType) => Equals(this, value, comparisonType);
        public static bool Equals(string a, string b, StringComparison comparisonType) =>
            Compare(a, b, comparisonType) == 0;

        public int CompareTo(string strB) => Compare(this, strB);
        public int CompareTo(object value) =>
            value is string ? Compare(this, (string)value) : Require.NullToCompare(value, "String");

        public static int CompareOrdinal(string strA, string strB) => Compare(strA, strB, StringComparison.Ordinal);
        public static int Compare(string strA, string strB, bool ignoreCase = false) =>
            Compare(strA, strB,
                    ignoreCase ? StringComparison.InvariantCultureIgnoreCase : StringComparison.InvariantCulture);

        public static int Compare(string strA, string strB, StringComparison comparisonType)
        {
            if ((object)strA == null || (object)strB == null)
                return (object)strA != null ? 1 : (object)strB != null ? -1 : 0;
            return Collation.Compare(strA, strB, comparisonType);
        }

        public static bool IsNullOrEmpty(string value) => (object)value == null || value.Length == 0;
        public static bool IsNullOrWhiteSpace(string value) =>
            (object)value == null || value.TrimmedStart(null) == value.Length;

        // Putting together

        public static string Concat(string str0, string str1)
        {
            if ((object)str0 == null || str0.Length == 0)
                return str1 ?? "";
            if ((object)str1 == null || str1.Length == 0)
                return str0;
            int mark = HostText.Mark();
            HostText.AppendString(str0, 0, str0.Length);
            HostText.AppendString(str1, 0, str1.Length);
            return HostText.TakeString(mark);
        }

        public static string Concat(string str0, string str1, string str2) => Concat(str0, str1, str2, null);

        public static string Concat(string str0, string str1, string str2, string str3)
        {
            int mark = Formatter.Begin(str0);
            Formatter.Append(str1);
            Formatter.Append(str2);
            Formatter.Append(str3);
            return Formatter.Take(mark);
        }

        public static string Concat(object arg0) => TextOf(arg0) ?? "";
        public static string Concat(object arg0, object arg1) => Concat(TextOf(arg0), TextOf(arg1));
        public static string Concat(object arg0, object arg1, object arg2) =>
            Concat(TextOf(arg0), TextOf(arg1), TextOf(arg2), null);
        public static string Concat(object arg0, object arg1, object arg2, object arg3) =>
            Concat(TextOf(arg0), TextOf(arg1), TextOf(arg2), TextOf(arg3));
        public static string Concat(params string[] values) => Join("", values);
        public static string Concat(Array values) => Join("", values);

        public static string Concat(params object[] args)
        {
            Require.NotNull(args, "args");
            string[] texts = new string[args.Length];
            for (int i = 0; i < args.Length; i++)
                texts[i] = TextOf(args[i]);
            return Concat(texts);
        }

        static string TextOf(object value) => value == null ? null : value.ToString();

        public static string Join(string separator, params string[] value) => Join(separator, (Array)value);
        public static string Join(string separator, params object[] values) => Join(separator, (Array)values);
        public static string Join(char separator, params object[] values) => Join(separator, (Array)values);
        public static string Join(char separator, Array values) => Join(separator.ToString(), values);

        // Stands in for the generic overload. Without it, an int[] would be joined as one object.
        public static string Join(string separator, Array values)
        {
            Require.NotNull(values, "values");
            return values.Rank == 1 ? Formatter.Take(Formatter.Join(separator, values)) : values.ToString();
        }

        public static string Format(string format, object arg0) =>
            Formatter.Take(Formatter.Composite(format, 1, arg0, null, null, null));
        public static string Format(string format, object arg0, object arg1) =>
            Formatter.Take(Formatter.Composite(format, 2, arg0, arg1, null, null));
        public static string Format(string format, object arg0, object arg1, object arg2) =>
            Formatter.Take(Formatter.Composite(format, 3, arg0, arg1, arg2, null));
        public static string Format(string format, params object[] args) =>
            Formatter.Take(Formatter.Composite(format, args));
        public static string Format(IFormatProvider provider, string format, params object[] args) =>
            Format(format, args);

        // Searching, which is ordinal

        public bool Contains(char value) => IndexOf(value) >= 0;
        public bool Contains(string value) => IndexOf(value) >= 0;
        public bool StartsWith(char value) => Length > 0 && this[0] == value;
        public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;

        public bool StartsWith(string value)
        {
            Require.NotNull(value, "value");
            return HasAt(0, value);
        }

        public bool EndsWith(string value)
        {
            Require.NotNull(value, "value");
            return HasAt(Length - value.Length, value);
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

        public int IndexOfAny(char[] anyOf)
        {
            Require.NotNull(anyOf, "anyOf");
            for (int i = 0; i < Length; i++)
                if (anyOf.Length > 0 && IsOneOf(this[i], anyOf))
                    return i;
            return -1;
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

        internal bool HasAt(int start, string part)
        {
            if (start < 0 || part.Length > Length - start)
                return false;
            for (int i = 0; i < part.Length; i++)
                if (this[start + i] != part[i])
                    return false;
            return true;
        }

        // No characters at all stand for white space.
        internal static bool IsOneOf(char c, char[] characters)
        {
            if (characters == null || characters.Length == 0)
                return char.IsWhiteSpace(c);
            for (int i = 0; i < characters.Length; i++)
                if (characters[i] == c)
                    return true;
            return false;
        }

        // Taking apart

        public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);

        public string Substring(int startIndex, int length)
        {
            if ((startIndex | length) < 0 || startIndex > Length - length)
            {
                Require.Start(startIndex);
                Require.InRange(startIndex <= Length, "startIndex",
                                "startIndex cannot be larger than length of string.");
                Require.Length(length);
                Require.InRange(false, "length", "Index and length must refer to a location within the string.");
            }
            if (length == Length)
                return this;
            int mark = HostText.Mark();
            HostText.AppendString(this, startIndex, length);
            return Formatter.Take(mark);
        }

        public char[] ToCharArray() => ToCharArray(0, Length);

        public char[] ToCharArray(int startIndex, int length)
        {
            Require.Index(startIndex >= 0 && startIndex <= Length && startIndex <= Length - length, "startIndex");
            Require.Index(length >= 0, "length");
            char[] characters = new char[length];
            for (int i = 0; i < length; i++)
                characters[i] = this[startIndex + i];
            return characters;
        }

        public string[] Split(params char[] separator) => Split(separator, StringSplitOptions.None);
        public string[] Split(char[] separator, StringSplitOptions options) =>
            Splitter.Split(this, separator, null, options);
        public string[] Split(string[] separator, StringSplitOptions options) =>
            Splitter.Split(this, null, separator == null || separator.Length == 0 ? null : separator, options);
        public string[] Split(char separator, StringSplitOptions options) => Split(new char[] { separator }, options);
        public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
            Split(new string[] { separator }, options);

        public string Trim() => Trim(null);
        public string TrimStart() => TrimStart(null);
        public string TrimEnd() => TrimEnd(null);
        public string TrimStart(params char[] trimChars) => Substring(TrimmedStart(trimChars));
        public string TrimEnd(params char[] trimChars) => TrimEndFrom(0, trimChars);
        public string Trim(params char[] trimChars) => TrimEndFrom(TrimmedStart(trimChars), trimChars);

        int TrimmedStart(char[] characters)
        {
            int start = 0;
            while (start < Length && IsOneOf(this[start], characters))
                start++;
            return start;
        }

        string TrimEndFrom(int start, char[] characters)
        {
            int end = Length;
            while (end > start && IsOneOf(this[end - 1], characters))
                end--;
            return Substring(start, end - start);
        }

        // Changed copies

        public string PadLeft(int totalWidth, char paddingChar = ' ') => Pad(totalWidth, paddingChar, true);
        public string PadRight(int totalWidth, char paddingChar = ' ') => Pad(totalWidth, paddingChar, false);

        string Pad(int totalWidth, char padding, bool onLeft)
        {
            Require.NotNegative(totalWidth, "totalWidth");
            if (totalWidth <= Length)
                return this;
            int mark = Formatter.Begin(onLeft ? null : this);
            HostText.AppendChar(padding, totalWidth - Length);
            Formatter.Append(onLeft ? this : null);
            return HostText.TakeString(mark);
        }

        public string Insert(int startIndex, string value)
        {
            Require.NotNull(value, "value");
            if ((uint)startIndex > (uint)Length)
                throw new ArgumentOutOfRangeException("startIndex");
            return Splice(startIndex, 0, value);
        }

        public string Remove(int startIndex)
        {
            Require.InRange(startIndex < Length, "startIndex", "startIndex must be less than length of string.");
            return Remove(startIndex, Length - startIndex);
        }

        public string Remove(int startIndex, int count)
        {
            Require.Start(startIndex);
            Require.Count(count);
            Require.InRange(count <= Length - startIndex, "count",
                            "Index and count must refer to a location within the string.");
            return Splice(startIndex, count, "");
        }

        string Splice(int start, int count, string replacement)
        {
            if (count == 0 && replacement.Length == 0)
                return this;
            int mark = HostText.Mark();
            HostText.AppendString(this, 0, start);
            Formatter.Append(replacement);
            HostText.AppendString(this, start + count, Length - start - count);
            return Formatter.Take(mark);
        }

        public string Replace(char oldChar, char newChar)
        {
            if (oldChar == newChar || !Contains(oldChar))
                return this;
            int mark = HostText.Mark();
            for (int i = 0; i < Length; i++)
                HostText.AppendChar(this[i] == oldChar ? newChar : this[i], 1);
            return HostText.TakeString(mark);
        }

        public string Replace(string oldValue, string newValue)
        {
            Require.NotNull(oldValue, "oldValue");
            if (oldValue.Length == 0)
                throw new ArgumentException("String cannot be of zero length.", "oldValue");
            int mark = HostText.Mark(), at = 0;
            for (int found; (found = Searching.Find(this, oldValue, at)) >= 0; at = found + oldValue.Length)
            {
                HostText.AppendString(this, at, found - at);
                Formatter.Append(newValue);
            }
            if (at == 0)
                return this;
            HostText.AppendString(this, at, Length - at);
            return Formatter.Take(mark);
        }

        public string ToUpper() => InCase(true);
        public string ToLower() => InCase(false);
        public string ToUpperInvariant() => InCase(true);
        public string ToLowerInvariant() => InCase(false);

        string InCase(bool upper)
        {
            int mark = HostText.Mark();
            for (int i = 0; i < Length; i++)
                HostText.AppendChar(upper ? char.ToUpper(this[i]) : char.ToLower(this[i]), 1);
            return Formatter.Take(mark);
        }
    }
}
