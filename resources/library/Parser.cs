using System;
using System.Globalization;

namespace GcLab.Internal
{
    internal enum Parsed { Good, Missing, Malformed, OutOfRange }

    // Reads numbers as the invariant culture writes them. The value is 0 unless the result is Good.
    internal static class Parser
    {
        // NaN if the text is no decimal number, and an infinity if it is too large for a double.
        static extern double ReadDecimal(string text);

        internal static void Insist(Parsed result, string type)
        {
            if (result == Parsed.Missing)
                throw new ArgumentNullException("s");
            Require.WellFormed(result != Parsed.Malformed);
            Require.Fits(result == Parsed.Good, type);
        }

        // A ulong's bits are returned as a long.
        internal static long Integer(string text, long min, ulong max, string type)
        {
            long value;
            Insist(Integer(text, min, max, out value), type);
            return value;
        }

        internal static Parsed Integer(string text, long min, ulong max, out long value)
        {
            value = 0;
            if ((object)text == null)
                return Parsed.Missing;
            int at = 0, end = text.Length;
            while (at < end && IsBlank(text[at]))
                at++;
            while (at < end && IsBlank(text[end - 1]))
                end--;
            bool negative = at < end && text[at] == '-';
            if (negative || (at < end && text[at] == '+'))
                at++;
            ulong magnitude;
            Parsed result = Digits(text, at, end, 10, negative ? (ulong)-min : max, out magnitude);
            if (result == Parsed.Good)
                value = negative ? -(long)magnitude : (long)magnitude;
            return result;
        }

        internal static Parsed Digits(string text, int at, int end, uint radix, ulong max, out ulong value)
        {
            value = 0;
            Parsed result = at < end ? Parsed.Good : Parsed.Malformed;
            for (; at < end; at++)
            {
                uint digit = DigitValue(text[at]);
                if (digit >= radix)
                    return Parsed.Malformed;
                if (digit > max || value > (max - digit) / radix)
                    result = Parsed.OutOfRange;
                value = value * radix + digit;
            }
            return result;
        }

        internal static double Real(string text, bool single, string type)
        {
            double value;
            Insist(Real(text, single, out value), type);
            return value;
        }

        internal static Parsed Real(string text, bool single, out double value)
        {
            value = 0;
            if ((object)text == null)
                return Parsed.Missing;
            double number = ReadDecimal(text);
            if (double.IsNaN(number))
                return Symbol(text.Trim(), ref value);
            if (double.IsInfinity(single ? (float)number : number))
                return Parsed.OutOfRange;
            value = number;
            return Parsed.Good;
        }

        // The text as the plain Parse of an integer of this many bits would take it. Empty if the style rules it out.
        internal static string Restyled(string text, NumberStyles style, int bits)
        {
            if (style == NumberStyles.Float)
                throw new NotSupportedException("gclab reads an integer only as NumberStyles.Integer or HexNumber.");
            if (text == null || style == NumberStyles.Integer)
                return text;
            text = text.Trim();
            Parsed result = Digits(text, 0, text.Length, 16, ulong.MaxValue >> 64 - bits, out ulong value);
            if (result != Parsed.Good)
                return result == Parsed.Malformed ? "" : ulong.MaxValue.ToString();
            return ((long)value << 64 - bits >> 64 - bits).ToString();
        }

        // Likewise for a real. Without a style, it may have commas between its thousands.
        internal static string Restyled(string text, NumberStyles style)
        {
            if (style != NumberStyles.Float)
                throw new NotSupportedException("gclab reads a real number only as NumberStyles.Float.");
            return text != null && text.Contains(',') ? "" : text;
        }

        static Parsed Symbol(string text, ref double value)
        {
            if (text == "NaN")
                value = double.NaN;
            else if (text == "Infinity")
                value = double.PositiveInfinity;
            else if (text == "-Infinity")
                value = double.NegativeInfinity;
            else
                return Parsed.Malformed;
            return Parsed.Good;
        }

        static bool IsBlank(char c) => c == ' ' || (c >= '\t' && c <= '\r');

        internal static uint DigitValue(char c)
        {
            if (c <= '9')
                return (uint)(c - '0');
            uint letter = (uint)((c | 0x20) - 'a');
            return letter < 26 ? letter + 10 : uint.MaxValue;
        }
    }
}
