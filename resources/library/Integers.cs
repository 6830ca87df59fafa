// The primitives have no fields: `this` is the value itself.
using System.Globalization;
using GcLab.Internal;

namespace System
{
    public struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IFormattable
    {
        public const sbyte MinValue = -128;
        public const sbyte MaxValue = 127;
        internal const string Noun = "a signed byte";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Signed(Formatter.Begin(format), this, 8));
        internal override void FormatAt(int mark) => Formatter.Signed(mark, this, 8);

        public bool Equals(sbyte obj) => this == obj;
        public override bool Equals(object obj) => obj is sbyte && Equals((sbyte)obj);
        public override int GetHashCode() => this ^ (this << 8);
        public int CompareTo(sbyte value) => this - value;
        public int CompareTo(object value) =>
            value is sbyte ? CompareTo((sbyte)value) : Require.NullToCompare(value, "SByte");

        public static sbyte Parse(string s, IFormatProvider provider) => Parse(s);
        public static sbyte Parse(string s) =>
            (sbyte)Parser.Integer(s, MinValue, (ulong)MaxValue, Noun);

        public static bool TryParse(string s, out sbyte result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, MinValue, (ulong)MaxValue, out value);
            result = (sbyte)value;
            return parsed == Parsed.Good;
        }
    }

    public struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IFormattable
    {
        public const byte MinValue = 0;
        public const byte MaxValue = 255;
        internal const string Noun = "an unsigned byte";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Unsigned(Formatter.Begin(format), this));
        internal override void FormatAt(int mark) => Formatter.Unsigned(mark, this);

        public bool Equals(byte obj) => this == obj;
        public override bool Equals(object obj) => obj is byte && Equals((byte)obj);
        public override int GetHashCode() => this;
        public int CompareTo(byte value) => this - value;
        public int CompareTo(object value) =>
            value is byte ? CompareTo((byte)value) : Require.NullToCompare(value, "Byte");

        public static byte Parse(string s, IFormatProvider provider) => Parse(s);
        public static byte Parse(string s) =>
            (byte)Parser.Integer(s, 0, MaxValue, Noun);

        public static bool TryParse(string s, out byte result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, 0, MaxValue, out value);
            result = (byte)value;
            return parsed == Parsed.Good;
        }
    }

    public struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IFormattable
    {
        public const short MinValue = -32768;
        public const short MaxValue = 32767;
        internal const string Noun = "an Int16";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Signed(Formatter.Begin(format), this, 16));
        internal override void FormatAt(int mark) => Formatter.Signed(mark, this, 16);

        public bool Equals(short obj) => this == obj;
        public override bool Equals(object obj) => obj is short && Equals((short)obj);
        public override int GetHashCode() => (ushort)this | (this << 16);
        public int CompareTo(short value) => this - value;
        public int CompareTo(object value) =>
            value is short ? CompareTo((short)value) : Require.NullToCompare(value, "Int16");

        public static short Parse(string s, IFormatProvider provider) => Parse(s);
        public static short Parse(string s) =>
            (short)Parser.Integer(s, MinValue, (ulong)MaxValue, Noun);

        public static bool TryParse(string s, out short result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, MinValue, (ulong)MaxValue, out value);
            result = (short)value;
            return parsed == Parsed.Good;
        }
    }

    public struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IFormattable
    {
        public const ushort MinValue = 0;
        public const ushort MaxValue = 65535;
        internal const string Noun = "a UInt16";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Unsigned(Formatter.Begin(format), this));
        internal override void FormatAt(int mark) => Formatter.Unsigned(mark, this);

        public bool Equals(ushort obj) => this == obj;
        public override bool Equals(object obj) => obj is ushort && Equals((ushort)obj);
        public override int GetHashCode() => this;
        public int CompareTo(ushort value) => this - value;
        public int CompareTo(object value) =>
            value is ushort ? CompareTo((ushort)value) : Require.NullToCompare(value, "UInt16");

        public static ushort Parse(string s, IFormatProvider provider) => Parse(s);
        public static ushort Parse(string s) =>
            (ushort)Parser.Integer(s, 0, MaxValue, Noun);

        public static bool TryParse(string s, out ushort result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, 0, MaxValue, out value);
            result = (ushort)value;
            return parsed == Parsed.Good;
        }
    }

    public struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IFormattable
    {
        public const int MinValue = -2147483648;
        public const int MaxValue = 2147483647;
        internal const string Noun = "an Int32";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Signed(Formatter.Begin(format), this, 32));
        internal override void FormatAt(int mark) => Formatter.Signed(mark, this, 32);

        public bool Equals(int obj) => this == obj;
        public override bool Equals(object obj) => obj is int && Equals((int)obj);
        public override int GetHashCode() => this;
        public int CompareTo(int value) => this < value ? -1 : this > value ? 1 : 0;
        public int CompareTo(object value) =>
            value is int ? CompareTo((int)value) : Require.NullToCompare(value, "Int32");

        public static int Parse(string s, IFormatProvider provider) => Parse(s);
        public static int Parse(string s, NumberStyles style, IFormatProvider provider = null) =>
            Parse(Parser.Restyled(s, style, 32));
        public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result) =>
            TryParse(Parser.Restyled(s, style, 32), out result);
        public static int Parse(string s) =>
            (int)Parser.Integer(s, MinValue, (ulong)MaxValue, Noun);

        public static bool TryParse(string s, out int result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, MinValue, (ulong)MaxValue, out value);
            result = (int)value;
            return parsed == Parsed.Good;
        }
    }

    public struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IFormattable
    {
        public const uint MinValue = 0;
        public const uint MaxValue = 4294967295;
        internal const string Noun = "a UInt32";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Unsigned(Formatter.Begin(format), this));
        internal override void FormatAt(int mark) => Formatter.Unsigned(mark, this);

        public bool Equals(uint obj) => this == obj;
        public override bool Equals(object obj) => obj is uint && Equals((uint)obj);
        public override int GetHashCode() => (int)this;
        public int CompareTo(uint value) => this < value ? -1 : this > value ? 1 : 0;
        public int CompareTo(object value) =>
            value is uint ? CompareTo((uint)value) : Require.NullToCompare(value, "UInt32");

        public static uint Parse(string s, IFormatProvider provider) => Parse(s);
        public static uint Parse(string s) =>
            (uint)Parser.Integer(s, 0, MaxValue, Noun);

        public static bool TryParse(string s, out uint result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, 0, MaxValue, out value);
            result = (uint)value;
            return parsed == Parsed.Good;
        }
    }

    public struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IFormattable
    {
        public const long MinValue = -9223372036854775808;
        public const long MaxValue = 9223372036854775807;
        internal const string Noun = "an Int64";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Signed(Formatter.Begin(format), this, 64));
        internal override void FormatAt(int mark) => Formatter.Signed(mark, this, 64);

        public bool Equals(long obj) => this == obj;
        public override bool Equals(object obj) => obj is long && Equals((long)obj);
        public override int GetHashCode() => (int)this ^ (int)(this >> 32);
        public int CompareTo(long value) => this < value ? -1 : this > value ? 1 : 0;
        public int CompareTo(object value) =>
            value is long ? CompareTo((long)value) : Require.NullToCompare(value, "Int64");

        public static long Parse(string s, IFormatProvider provider) => Parse(s);
        public static long Parse(string s, NumberStyles style, IFormatProvider provider = null) =>
            Parse(Parser.Restyled(s, style, 64));
        public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result) =>
            TryParse(Parser.Restyled(s, style, 64), out result);
        public static long Parse(string s) =>
            Parser.Integer(s, MinValue, (ulong)MaxValue, Noun);

        public static bool TryParse(string s, out long result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, MinValue, (ulong)MaxValue, out value);
            result = value;
            return parsed == Parsed.Good;
        }
    }

    public struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IFormattable
    {
        public const ulong MinValue = 0;
        public const ulong MaxValue = 18446744073709551615;
        internal const string Noun = "a UInt64";

        public override string ToString() => ToString(null, null);
        public string ToString(IFormatProvider provider) => ToString(null, null);
        public string ToString(string format, IFormatProvider provider = null) =>
            Formatter.Take(Formatter.Unsigned(Formatter.Begin(format), this));
        internal override void FormatAt(int mark) => Formatter.Unsigned(mark, this);

        public bool Equals(ulong obj) => this == obj;
        public override bool Equals(object obj) => obj is ulong && Equals((ulong)obj);
        public override int GetHashCode() => ((long)this).GetHashCode();
        public int CompareTo(ulong value) => this < value ? -1 : this > value ? 1 : 0;
        public int CompareTo(object value) =>
            value is ulong ? CompareTo((ulong)value) : Require.NullToCompare(value, "UInt64");

        public static ulong Parse(string s, IFormatProvider provider) => Parse(s);
        public static ulong Parse(string s) =>
            (ulong)Parser.Integer(s, 0, MaxValue, Noun);

        public static bool TryParse(string s, out ulong result)
        {
            long value;
            Parsed parsed = Parser.Integer(s, 0, MaxValue, out value);
            result = (ulong)value;
            return parsed == Parsed.Good;
        }
    }
}
