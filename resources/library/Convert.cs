using GcLab.Internal;

namespace System
{
    // Unlike casts, these round to the nearest integer, check the range, and take null for zero.
    public static partial class Convert
    {
        public static bool ToBoolean(long value) => value != 0;
        public static bool ToBoolean(double value) => value != 0;
        public static bool ToBoolean(string value) => value != null && bool.Parse(value);

        public static char ToChar(long value) => (char)Narrow(value, 0, char.MaxValue, char.Noun);
        public static char ToChar(string value) => char.Parse(value);

        public static byte ToByte(long value) => (byte)Narrow(value, 0, byte.MaxValue, byte.Noun);
        public static byte ToByte(double value) => ToByte((long)ToInt32(value));
        public static byte ToByte(string value) => byte.Parse(value ?? "0");

        public static short ToInt16(long value) => (short)Narrow(value, short.MinValue, short.MaxValue, short.Noun);
        public static short ToInt16(double value) => ToInt16((long)ToInt32(value));
        public static short ToInt16(string value) => short.Parse(value ?? "0");

        public static int ToInt32(bool value) => value ? 1 : 0;
        public static int ToInt32(long value) => (int)Narrow(value, int.MinValue, int.MaxValue, int.Noun);
        public static int ToInt32(ulong value) => ToInt32((double)value);
        public static int ToInt32(string value) => int.Parse(value ?? "0");
        public static int ToInt32(string value, int fromBase) =>
            (int)ReadSigned(value, fromBase, int.MaxValue, int.Noun, uint.Noun);

        public static int ToInt32(double value)
        {
            double rounded = Math.Round(value);
            Require.Fits(rounded >= int.MinValue && rounded <= int.MaxValue, int.Noun);
            return (int)rounded;
        }

        public static long ToInt64(bool value) => ToInt32(value);
        public static long ToInt64(long value) => value;
        public static long ToInt64(double value) => checked((long)Math.Round(value));
        public static long ToInt64(string value) => long.Parse(value ?? "0");
        public static long ToInt64(string value, int fromBase) =>
            ReadSigned(value, fromBase, long.MaxValue, long.Noun, ulong.Noun);
        public static long ToInt64(ulong value) => Narrow((long)value, 0, long.MaxValue, long.Noun);

        public static float ToSingle(double value) => (float)value;
        public static float ToSingle(string value) => float.Parse(value ?? "0");
        public static double ToDouble(double value) => value;
        public static double ToDouble(string value) => double.Parse(value ?? "0");
        public static double ToDouble(string value, IFormatProvider provider) => ToDouble(value);

        public static uint ToUInt32(long value) => (uint)Narrow(value, 0, uint.MaxValue, uint.Noun);
        public static uint ToUInt32(double value) => ToUInt32(ToInt64(value));
        public static uint ToUInt32(string value) => uint.Parse(value ?? "0");
        public static uint ToUInt32(string value, int fromBase) =>
            (uint)ReadUnsigned(value, fromBase, uint.MaxValue, uint.Noun);
        public static byte ToByte(string value, int fromBase) => ToByte((long)ToUInt32(value, fromBase));

        public static bool ToBoolean(object value) => value is string text ? ToBoolean(text) : ToDouble(value) != 0;
        public static int ToInt32(object value) => value is string text ? ToInt32(text) : ToInt32(ToInt64(value));

        public static double ToDouble(object value) => value switch
        {
            string text => ToDouble(text),
            double number => number,
            float number => number,
            ulong number => number,
            char character => ToDouble(character),
            _ => ToInt64(value)
        };

        public static long ToInt64(object value) => value switch
        {
            null => 0,
            int number => number,
            long number => number,
            short number => number,
            sbyte number => number,
            byte number => number,
            ushort number => number,
            uint number => number,
            char number => number,
            ulong number => ToInt64(number),
            float number => ToInt64(number),
            double number => ToInt64(number),
            bool truth => ToInt64(truth),
            string text => ToInt64(text),
            Enum member => Vm.EnumValue(member),
            _ => throw new InvalidCastException()
        };

        // Without these, a char would pass for its code.
        public static bool ToBoolean(char value) => throw NotFromChar("Boolean");
        public static float ToSingle(char value) => throw NotFromChar("Single");
        public static double ToDouble(char value) => throw NotFromChar("Double");

        static Exception NotFromChar(string type) =>
            new InvalidCastException("Invalid cast from 'Char' to '" + type + "'.");

        // A method is a delegate only for its exact parameter type, as in Select(Convert.ToDouble).
        public static char ToChar(int value) => ToChar((long)value);
        public static byte ToByte(int value) => ToByte((long)value);
        public static int ToInt32(char value) => value;
        public static long ToInt64(int value) => value;
        public static double ToDouble(int value) => value;
        public static double ToDouble(long value) => value;

        public static DateTime ToDateTime(string value) => value == null ? default : DateTime.Parse(value);

        public static string ToString(bool value) => value.ToString();
        public static string ToString(char value) => value.ToString();
        public static string ToString(int value) => value.ToString();
        public static string ToString(long value) => value.ToString();
        public static string ToString(ulong value) => value.ToString();
        public static string ToString(float value) => value.ToString();
        public static string ToString(double value) => value.ToString();
        public static string ToString(string value) => value;
        public static string ToString(object value) => value == null ? "" : value.ToString();
        public static string ToString(object value, IFormatProvider provider) => ToString(value);
        public static string ToString(byte value, int toBase) => ToString((long)value, toBase);
        public static string ToString(short value, int toBase) =>
            ToString(toBase == 10 ? (long)value : (long)(ushort)value, toBase);
        public static string ToString(int value, int toBase) =>
            ToString(toBase == 10 ? (long)value : (long)(uint)value, toBase);

        public static string ToString(long value, int toBase)
        {
            if (toBase == 10)
                return value.ToString();
            int mark = HostText.Mark();
            AppendDigits((ulong)value, Radix(toBase));
            return HostText.TakeString(mark);
        }

        static long Narrow(long value, long min, long max, string type)
        {
            Require.Fits(value >= min && value <= max, type);
            return value;
        }

        static uint Radix(int number)
        {
            if (number != 2 && number != 8 && number != 16)
                throw new ArgumentException("Invalid Base.");
            return (uint)number;
        }

        static void AppendDigits(ulong value, uint radix)
        {
            if (value >= radix)
                AppendDigits(value / radix, radix);
            HostText.AppendChar("0123456789abcdef"[(int)(value % radix)], 1);
        }

        // In any base but 10 the digits are the number's bits, and so may reach its sign.
        static long ReadSigned(string text, int fromBase, ulong max, string type, string unsignedType)
        {
            if (fromBase != 10)
                return (long)ReadUnsigned(text, fromBase, 2 * max + 1, unsignedType);
            if (text != null && text.StartsWith("-"))
                return -(long)ReadDigits(text, 1, 10, max + 1, type);
            return (long)ReadUnsigned(text, 10, max, type);
        }

        static ulong ReadUnsigned(string text, int fromBase, ulong max, string type)
        {
            uint radix = fromBase == 10 ? 10 : Radix(fromBase);
            if (text == null)
                return 0;
            if (text.Length == 0)
                throw new ArgumentOutOfRangeException(
                    "Index was out of range. Must be non-negative and less than the size of the collection.");
            if (text[0] == '-' && radix != 10)
                throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
            if (text[0] == '-')
                throw new OverflowException(
                    "The string was being parsed as an unsigned number and could not have a negative sign.");
            int start = text[0] == '+' ? 1 : 0;
            if (radix == 16 && start + 1 < text.Length && text[start] == '0' && (text[start + 1] | 0x20) == 'x')
                start += 2;
            return ReadDigits(text, start, radix, max, type);
        }

        static ulong ReadDigits(string text, int start, uint radix, ulong max, string type)
        {
            int end = start;
            while (end < text.Length && Parser.DigitValue(text[end]) < radix)
                end++;
            if (end == start)
                throw new FormatException("Could not find any recognizable digits.");
            Parser.Insist(Parser.Digits(text, start, end, radix, max, out ulong value), type);
            if (end < text.Length)
                throw new FormatException("Additional non-parsable characters are at the end of the string.");
            return value;
        }
    }
}
