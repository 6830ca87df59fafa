// Numbers and text as bytes, and bytes as text.
using GcLab.Internal;

namespace System
{
    public static class BitConverter
    {
        public const bool IsLittleEndian = true;

        public static long DoubleToInt64Bits(double value) => Vm.DoubleToBits(value);
        public static double Int64BitsToDouble(long value) => Vm.BitsToDouble(value);
        public static int SingleToInt32Bits(float value) => Primitives.SingleToBits(value);

        public static byte[] GetBytes(short value) => BytesOf(value, 2);
        public static byte[] GetBytes(ushort value) => BytesOf(value, 2);
        public static byte[] GetBytes(int value) => BytesOf(value, 4);
        public static byte[] GetBytes(uint value) => BytesOf(value, 4);
        public static byte[] GetBytes(long value) => BytesOf(value, 8);
        public static byte[] GetBytes(ulong value) => BytesOf((long)value, 8);
        public static byte[] GetBytes(float value) => BytesOf(SingleToInt32Bits(value), 4);
        public static byte[] GetBytes(double value) => BytesOf(DoubleToInt64Bits(value), 8);

        public static short ToInt16(byte[] value, int startIndex) => (short)Read(value, startIndex, 2);
        public static int ToInt32(byte[] value, int startIndex) => (int)Read(value, startIndex, 4);
        public static uint ToUInt32(byte[] value, int startIndex) => (uint)Read(value, startIndex, 4);
        public static long ToInt64(byte[] value, int startIndex) => Read(value, startIndex, 8);
        public static double ToDouble(byte[] value, int startIndex) => Int64BitsToDouble(Read(value, startIndex, 8));

        public static string ToString(byte[] value)
        {
            int count = Require.Given(value, "value").Length, mark = HostText.Mark();
            for (int i = 0; i < count; i++)
            {
                Formatter.Append(i > 0 ? "-" : null);
                Formatter.Unsigned(Formatter.Begin("X2"), value[i]);
            }
            return Formatter.Take(mark);
        }

        static byte[] BytesOf(long value, int count)
        {
            var bytes = new byte[count];
            for (int i = 0; i < count; i++)
                bytes[i] = (byte)(value >> 8 * i);
            return bytes;
        }

        static long Read(byte[] bytes, int start, int count)
        {
            Require.Index((uint)start < (uint)Require.Given(bytes, "value").Length, "startIndex");
            Require.Range(bytes.Length, start, count);
            long value = 0;
            while (count > 0)
                value = value << 8 | bytes[start + --count];
            return value;
        }
    }

    public static class Buffer
    {
        public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
        {
            Require.Range(ByteLength(Require.Given(src, "src")), srcOffset, count);
            Require.Range(ByteLength(Require.Given(dst, "dst")), dstOffset, count);
            Primitives.CopyBytes(src, srcOffset, dst, dstOffset, count);
        }

        public static int ByteLength(Array array) =>
            Primitives.AreElementsOf(Require.Given(array, "array"))
                ? checked((int)Primitives.ByteCount(array))
                : throw new ArgumentException("Object must be an array of primitives.");
    }

    public static partial class Convert
    {
        const string Base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

        public static string ToHexString(byte[] inArray) => BitConverter.ToString(inArray).Replace("-", "");

        public static string ToBase64String(byte[] inArray)
        {
            int count = Require.Given(inArray, "inArray").Length, mark = HostText.Mark();
            for (int at = 0; at < count; at += 3)
            {
                int group = 0;
                for (int i = at; i < at + 3; i++)
                    group = group << 8 | (i < count ? inArray[i] : 0);
                for (int i = 0; i < 4; i++)
                    HostText.AppendChar(at + i > count ? '=' : Base64[group >> 18 - 6 * i & 63], 1);
            }
            return Formatter.Take(mark);
        }

        public static byte[] FromBase64String(string s)
        {
            string padded = String.Concat(Require.Given(s, "s").Split(' ', '\t', '\r', '\n'));
            int digits = padded.TrimEnd('=').Length;
            var bytes = new byte[digits * 3L / 4];
            bool isValid = padded.Length % 4 == 0 && padded.Length - digits <= 2;
            for (int i = 0, bits = 0, filled = 0; isValid && i < digits; i++)
            {
                int digit = Base64.IndexOf(padded[i]);
                isValid = digit >= 0;
                bits = bits << 6 | digit;
                if (i % 4 > 0)
                    bytes[filled++] = (byte)(bits >> 6 - 2 * (i % 4));
            }
            return isValid ? bytes : throw new FormatException(
                "The input is not a valid Base-64 string as it contains a non-base 64 character, more than two " +
                "padding characters, or an illegal character among the padding characters.");
        }
    }
}

namespace System.Text
{
    public sealed class Encoding
    {
        const int Replacement = 0xFFFD;

        static Encoding utf8, ascii;

        bool isAscii;

        Encoding() { }

        public static Encoding UTF8 => utf8 ??= new Encoding();
        public static Encoding ASCII => ascii ??= new Encoding { isAscii = true };

        public int GetByteCount(string s) => Encode(Require.Given(s, "s"), null);
        public string GetString(byte[] bytes) => GetString(bytes, 0, Require.Given(bytes, "bytes").Length);

        public byte[] GetBytes(string s)
        {
            var bytes = new byte[GetByteCount(s)];
            Encode(s, bytes);
            return bytes;
        }

        public string GetString(byte[] bytes, int index, int count)
        {
            Require.Range(Require.Given(bytes, "bytes").Length, index, count);
            int mark = HostText.Mark();
            for (int end = index + count; index < end;)
            {
                int code = bytes[index++];
                if (code >= 0x80)
                    code = isAscii ? '?' : Decode(code, bytes, ref index, end);
                if (code > char.MaxValue)
                    HostText.AppendChar((char)(0xD7C0 + (code >> 10)), 1);
                HostText.AppendChar((char)(code > char.MaxValue ? 0xDC00 | code & 0x3FF : code), 1);
            }
            return Formatter.Take(mark);
        }

        // With no array, it only counts.
        int Encode(string text, byte[] bytes)
        {
            int count = 0;
            for (int i = 0; i < text.Length; i++)
            {
                int code = text[i];
                if (isAscii)
                    code = code < 0x80 ? code : '?';
                else if (code >> 10 == 0x36 && i + 1 < text.Length && text[i + 1] >> 10 == 0x37)
                    code = code - 0xD7C0 << 10 | text[++i] & 0x3FF;
                else if (code >> 11 == 0x1B)
                    code = Replacement;
                int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
                for (int k = more; bytes != null && k >= 0; k--, code >>= 6)
                    bytes[count + k] = (byte)(more == 0 ? code : k > 0 ? 0x80 | code & 0x3F : 0xFF80 >> more | code);
                count += more + 1;
            }
            return count;
        }

        // The bounds of the second byte rule out overlong forms, surrogates, and what is past the last character.
        static int Decode(int lead, byte[] bytes, ref int at, int end)
        {
            if (lead < 0xC2 || lead > 0xF4)
                return Replacement;
            int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3, code = lead & 0x3F >> more;
            int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
            int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
            for (; more > 0; more--, least = 0x80, most = 0xBF)
            {
                if (at == end || bytes[at] < least || bytes[at] > most)
                    return Replacement;
                code = code << 6 | bytes[at++] & 0x3F;
            }
            return code;
        }
    }
}
