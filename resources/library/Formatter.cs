using System;
using System.Collections.Generic;

namespace GcLab.Internal
{
    // Builds text on the HostText stack. The methods that return a mark leave their text after it, for the caller
    // to take as a string or as output.
    internal static class Formatter
    {
        const int LargestNumberInItem = 1000000;

        internal static void Append(string text)
        {
            if ((object)text != null)
                HostText.AppendString(text, 0, text.Length);
        }

        internal static int Begin(string text)
        {
            int mark = HostText.Mark();
            Append(text);
            return mark;
        }

        // As in Mono, an empty result is the one empty string.
        internal static string Take(int mark) => HostText.Mark() == mark ? "" : HostText.TakeString(mark);

        // These replace the format that follows the mark with the number.
        internal static int Signed(int mark, long value, int bits) =>
            HostText.FormatSigned(mark, value, bits) ? mark : Refuse(mark);
        internal static int Unsigned(int mark, ulong value) =>
            HostText.FormatUnsigned(mark, value) ? mark : Refuse(mark);
        internal static int Double(int mark, double value) =>
            HostText.FormatDouble(mark, value) ? mark : Refuse(mark);
        internal static int Single(int mark, float value) =>
            HostText.FormatSingle(mark, value) ? mark : Refuse(mark);

        static int Refuse(int mark)
        {
            HostText.Discard(mark);
            throw new FormatException("Format specifier was invalid.");
        }

        // For what takes no format.
        internal static void Replace(int mark, string text)
        {
            HostText.Discard(mark);
            Append(text);
        }

        internal static int Value(object value)
        {
            int mark = HostText.Mark();
            if (value != null)
                value.FormatAt(mark);
            return mark;
        }

        internal static string Join<T>(string separator, IEnumerable<T> values)
        {
            Require.NotNull(values, "values");
            int mark = HostText.Mark();
            try
            {
                string before = null;
                foreach (T value in values)
                {
                    Append(before);
                    Append(value == null ? null : value.ToString());
                    before = separator;
                }
                return Take(mark);
            }
            finally
            {
                HostText.Discard(mark);
            }
        }

        internal static int Composite(string format, object[] args)
        {
            Require.NotNull(args, (object)format == null ? "format" : "args");
            return Composite(format, args.Length, null, null, null, args);
        }

        // The arguments are `all` or, if that is null, the first `count` of the three before it.
        internal static int Composite(string format, int count, object first, object second, object third,
                                      object[] all)
        {
            Require.NotNull(format, "format");
            int mark = HostText.Mark();
            bool done = false;
            try
            {
                for (int at = AppendLiteral(format, 0); at < format.Length; at = AppendLiteral(format, at))
                {
                    Require.WellFormed(format[at++] == '{');
                    int index = ReadNumber(format, ref at);
                    if (index >= count)
                        throw new FormatException("Index (zero based) must be greater than or equal to zero and " +
                                                  "less than the size of the argument list.");
                    at = AppendItem(format, at,
                                    all != null ? all[index] : index == 0 ? first : index == 1 ? second : third);
                }
                done = true;
                return mark;
            }
            finally
            {
                // An argument's ToString may throw, and an outer piece of formatting may carry on.
                if (!done)
                    HostText.Discard(mark);
            }
        }

        // Appends up to the first brace that is not doubled, and returns its place.
        static int AppendLiteral(string format, int at)
        {
            while (true)
            {
                int brace = Searching.FindEither(format, '{', '}', at);
                HostText.AppendString(format, at, brace - at);
                if (brace + 1 >= format.Length || format[brace + 1] != format[brace])
                    return brace;
                HostText.AppendChar(format[brace], 1);
                at = brace + 2;
            }
        }

        // What follows an item's index: [,alignment][:format]}
        static int AppendItem(string format, int at, object value)
        {
            int width = 0;
            if (Accept(format, ref at, ','))
            {
                width = Accept(format, ref at, '-') ? -1 : 1;
                width *= ReadNumber(format, ref at);
            }
            int mark = HostText.Mark();
            if (Accept(format, ref at, ':'))
                at = AppendLiteral(format, at);
            Require.WellFormed(at < format.Length && format[at] == '}');
            if (value == null)
                HostText.Discard(mark);
            else
                value.FormatAt(mark);
            if (width != 0)
                HostText.Pad(mark, width);
            return at + 1;
        }

        static bool Accept(string format, ref int at, char wanted)
        {
            while (at < format.Length && format[at] == ' ')
                at++;
            if (at == format.Length || format[at] != wanted)
                return false;
            at++;
            return true;
        }

        static int ReadNumber(string format, ref int at)
        {
            int start = at, number = 0;
            while (at < format.Length && (uint)(format[at] - '0') <= 9 && number < LargestNumberInItem)
                number = number * 10 + (format[at++] - '0');
            Require.WellFormed(at > start && at < format.Length);
            return number;
        }
    }
}
