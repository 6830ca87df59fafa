using GcLab.Internal;

namespace System
{
    public struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
    {
        public const string TrueString = "True";
        public const string FalseString = "False";

        public override string ToString() => this ? TrueString : FalseString;
        internal override void FormatAt(int mark) => Formatter.Replace(mark, ToString());

        public bool Equals(bool obj) => this == obj;
        public override bool Equals(object obj) => obj is bool && Equals((bool)obj);
        public override int GetHashCode() => this ? 1 : 0;
        public int CompareTo(bool value) => this == value ? 0 : this ? 1 : -1;
        public int CompareTo(object value) =>
            value is bool ? CompareTo((bool)value) : Require.NullToCompare(value, "Boolean");

        public static bool Parse(string value)
        {
            Require.NotNull(value, "value");
            bool result;
            if (!TryParse(value, out result))
                throw new FormatException("String was not recognized as a valid Boolean.");
            return result;
        }

        public static bool TryParse(string value, out bool result)
        {
            string word = value == null ? "" : value.Trim();
            result = word.Equals(TrueString, StringComparison.OrdinalIgnoreCase);
            return result || word.Equals(FalseString, StringComparison.OrdinalIgnoreCase);
        }
    }
}
