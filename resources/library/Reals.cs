// Unlike the operators, Equals and CompareTo take NaN to be equal to itself and less than any number.
using System.Globalization;
using GcLab.Internal;

namespace System
{
    public struct Single : IComparable, IComparable<float>, IEquatable<float>, IFormattable
    {
        public const float MinValue = -3.40282347E+38f;
        public const float MaxValue = 3.40282347E+38f;
        public const float Epsilon = 1.401298E-45f;
        public const float PositiveInfinity = 1.0f / 0.0f;
        public const float NegativeInfinity = -1.0f / 0.0f;
        public const float NaN = 0.0f / 0.0f;

        public static bool IsNaN(float f) => !(f <= PositiveInfinity);
        public static bool IsFinite(float f) => f >= MinValue && f <= MaxValue;
        public static bool IsInfinity(float f) => f == PositiveInfinity || f == NegativeInfinity;
        public static bool IsPositiveInfinity(float f) => f == PositiveInfinity;
        public static bool IsNegativeInfinity(float f) => f == NegativeInfinity;

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Single(Formatter.Begin(format), this));
        internal override void FormatAt(int mark) => Formatter.Single(mark, this);

        public bool Equals(float obj) => this == obj || (IsNaN(this) && IsNaN(obj));
        public override bool Equals(object obj) => obj is float && Equals((float)obj);
        public override int GetHashCode() =>
            IsNaN(this) ? PositiveInfinity.GetHashCode() : this == 0 ? 0 : Primitives.SingleToBits(this);
        public int CompareTo(float value) => ((double)this).CompareTo((double)value);
        public int CompareTo(object value) =>
            value is float ? CompareTo((float)value) : Require.NullToCompare(value, "Single");

        public static float Parse(string s, IFormatProvider provider) => Parse(s);
        public static float Parse(string s, NumberStyles style, IFormatProvider provider = null) =>
            Parse(Parser.Restyled(s, style));
        public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result) =>
            TryParse(Parser.Restyled(s, style), out result);
        public static float Parse(string s) =>
            (float)Parser.Real(s, true, "a Single");

        public static bool TryParse(string s, out float result)
        {
            double value;
            Parsed parsed = Parser.Real(s, true, out value);
            result = (float)value;
            return parsed == Parsed.Good;
        }
    }

    public struct Double : IComparable, IComparable<double>, IEquatable<double>, IFormattable
    {
        public const double MinValue = -1.7976931348623157E+308;
        public const double MaxValue = 1.7976931348623157E+308;
        public const double Epsilon = 4.94065645841247E-324;
        public const double PositiveInfinity = 1.0 / 0.0;
        public const double NegativeInfinity = -1.0 / 0.0;
        public const double NaN = 0.0 / 0.0;

        public static bool IsNaN(double d) => !(d <= PositiveInfinity);
        public static bool IsFinite(double d) => d >= MinValue && d <= MaxValue;
        public static bool IsInfinity(double d) => d == PositiveInfinity || d == NegativeInfinity;
        public static bool IsPositiveInfinity(double d) => d == PositiveInfinity;
        public static bool IsNegativeInfinity(double d) => d == NegativeInfinity;

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Double(Formatter.Begin(format), this));
        internal override void FormatAt(int mark) => Formatter.Double(mark, this);

        public bool Equals(double obj) => this == obj || (IsNaN(this) && IsNaN(obj));
        public override bool Equals(object obj) => obj is double && Equals((double)obj);
        public override int GetHashCode() =>
            IsNaN(this) ? PositiveInfinity.GetHashCode() : this == 0 ? 0 : Vm.DoubleToBits(this).GetHashCode();
        public int CompareTo(double value) =>
            this < value ? -1 : this > value ? 1 : Equals(value) ? 0 : IsNaN(this) ? -1 : 1;
        public int CompareTo(object value) =>
            value is double ? CompareTo((double)value) : Require.NullToCompare(value, "Double");

        public static double Parse(string s, IFormatProvider provider) => Parse(s);
        public static double Parse(string s, NumberStyles style, IFormatProvider provider = null) =>
            Parse(Parser.Restyled(s, style));
        public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result) =>
            TryParse(Parser.Restyled(s, style), out result);
        public static double Parse(string s) =>
            Parser.Real(s, false, "a Double");

        public static bool TryParse(string s, out double result) => Parser.Real(s, false, out result) == Parsed.Good;
    }
}
