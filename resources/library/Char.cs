using GcLab.Internal;

namespace System
{
    public struct Char : IComparable, IComparable<char>, IEquatable<char>
    {
        public const char MinValue = '\0';
        public const char MaxValue = '\uffff';
        internal const string Noun = "a character";

        public static extern bool IsControl(char c);
        public static extern bool IsDigit(char c);
        public static extern bool IsLetter(char c);
        public static extern bool IsLetterOrDigit(char c);
        public static extern bool IsLower(char c);
        public static extern bool IsNumber(char c);
        public static extern bool IsPunctuation(char c);
        public static extern bool IsSeparator(char c);
        public static extern bool IsSurrogate(char c);
        public static extern bool IsSymbol(char c);
        public static extern bool IsUpper(char c);
        public static extern bool IsWhiteSpace(char c);
        public static extern char ToLower(char c);
        public static extern char ToUpper(char c);
        public static bool IsDigit(string s, int index) => IsDigit(s[index]);
        public static bool IsLetter(string s, int index) => IsLetter(s[index]);
        public static bool IsAsciiDigit(char c) => c >= '0' && c <= '9';
        public static bool IsAsciiLetter(char c) => (c | ' ') >= 'a' && (c | ' ') <= 'z';
        public static double GetNumericValue(char c) =>
            c >= '0' && c <= '9' ? c - '0'
            : IsNumber(c) ? throw new NotSupportedException("gclab knows the values of the digits 0 to 9 only.") : -1;
        public static char ToLowerInvariant(char c) => ToLower(c);
        public static char ToUpperInvariant(char c) => ToUpper(c);

        public override string ToString() => String.Create(this, 1);
        public static string ToString(char c) => c.ToString();

        internal override void FormatAt(int mark)
        {
            HostText.Discard(mark);
            HostText.AppendChar(this, 1);
        }

        public bool Equals(char obj) => this == obj;
        public override bool Equals(object obj) => obj is char && Equals((char)obj);
        public override int GetHashCode() => this | (this << 16);
        public int CompareTo(char value) => this - value;
        public int CompareTo(object value) =>
            value is char ? CompareTo((char)value) : Require.NullToCompare(value, "Char");

        public static char Parse(string s)
        {
            Require.NotNull(s, "s");
            if (s.Length != 1)
                throw new FormatException("String must be exactly one character long.");
            return s[0];
        }

        public static bool TryParse(string s, out char result)
        {
            bool single = s != null && s.Length == 1;
            result = single ? s[0] : '\0';
            return single;
        }
    }
}
