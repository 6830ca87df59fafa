using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using GcLab.Internal;

namespace System
{
    [Flags]
    public enum StringSplitOptions { None = 0, RemoveEmptyEntries = 1, TrimEntries = 2 }

    // The VM lays strings out itself, so there are no fields. As in Mono, a method that changes nothing
    // mostly returns the same string, and allocates nothing.
    public sealed partial class String : IComparable, IComparable<string>, IEquatable<string>, IEnumerable<char>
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
            a == b || ((object)a != null && (object)b != null && a.Length == b.Length &&
                       Collation.HasAt(a, 0, b, comparisonType));

        public int CompareTo(string strB) => Compare(this, strB);
        public int CompareTo(object value) =>
            value is string ? Compare(this, (string)value) : Require.NullToCompare(value, "String");

        public static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length) =>
            CompareOrdinal(strA?.Substring(indexA, Math.Min(length, strA.Length - indexA)),
                           strB?.Substring(indexB, Math.Min(length, strB.Length - indexB)));
        public static int CompareOrdinal(string strA, string strB) =>
            (object)strA == null || (object)strB == null ? Compare(strA, strB) : Strings.Compare(strA, strB);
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
        public static string Concat<T>(IEnumerable<T> values) => Formatter.Join("", values);

        public static string Concat(params object[] args)
        {
            Require.NotNull(args, "args");
            string[] texts = new string[args.Length];
            for (int i = 0; i < args.Length; i++)
                texts[i] = TextOf(args[i]);
            return Concat(texts);
        }

        static string TextOf(object value) => value == null ? null : value.ToString();

        public static string Join(string separator, params object[] values) => Formatter.Join(separator, values);
        public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
        public static string Join<T>(string separator, IEnumerable<T> values) => Formatter.Join(separator, values);
        public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);
        public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
        public static string Join(string separator, params string[] value) =>
            Join(separator, value, 0, Require.Given(value, "value").Length);

        public static string Join(string separator, string[] value, int startIndex, int count)
        {
            Require.Span(Require.Given(value, "value").Length, startIndex, count);
            int mark = HostText.Mark();
            for (int i = 0; i < count; i++)
            {
                if (i > 0)
                    Formatter.Append(separator);
                Formatter.Append(value[startIndex + i]);
            }
            return Formatter.Take(mark);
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

        // No characters at all stand for white space.
        static bool IsOneOf(char c, char[] characters)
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
                Require.Substring(Length, startIndex, length);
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
            Strings.Copy(this, startIndex, characters, 0, length);
            return characters;
        }

        public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
        {
            Require.Span(Length, sourceIndex, count);
            Require.Span(Require.Given(destination, "destination").Length, destinationIndex, count);
            Strings.Copy(this, sourceIndex, destination, destinationIndex, count);
        }

        public string[] Split(params char[] separator) => Split(separator, StringSplitOptions.None);
        public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
        public string[] Split(string[] separator, StringSplitOptions options) =>
            Split(separator, int.MaxValue, options);
        public string[] Split(char[] separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
            Splitter.Split(this, separator, null, count, options);
        public string[] Split(string[] separator, int count, StringSplitOptions options) =>
            Splitter.Split(this, null, separator == null || separator.Length == 0 ? null : separator, count, options);
        public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
            Split(new char[] { separator }, count, options);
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
        public string ToUpper(CultureInfo culture) => InCase(true);
        public string ToLower(CultureInfo culture) => InCase(false);
        public string ToUpperInvariant() => InCase(true);
        public string ToLowerInvariant() => InCase(false);

        string InCase(bool upper)
        {
            int mark = Formatter.Begin(this);
            HostText.ChangeCase(mark, upper);
            return Formatter.Take(mark);
        }
    }
}
