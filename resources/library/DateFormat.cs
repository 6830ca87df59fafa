using System;

namespace GcLab.Internal
{
    internal static class DateFormat
    {
        const string Months = "January  February March    April    May      June     July     August   September" +
                              "October  November December ";

        internal static string Of(DateTime time, string format)
        {
            format = String.IsNullOrEmpty(format) ? PatternOf('G') : format.Length == 1 ? PatternOf(format[0]) : format;
            if (format.Contains('z') || format.Contains('K') || format.Contains('F'))
                throw Refusal(format);
            return Formatted(time, format);
        }

        // A span's hours, minutes and seconds are those of a time of day.
        internal static string Of(TimeSpan span, string format)
        {
            bool isKnown = format.Length > 1;
            for (int at = 0; at < format.Length; at += format[at] == '\\' ? 2 : 1)
                isKnown &= "hmsf\\".Contains(format[at]);
            if (!isKnown)
                throw new NotSupportedException("gclab has no format \"" + format + "\" for a TimeSpan.");
            return Formatted(new DateTime(Math.Abs(span.Ticks % TimeSpan.TicksPerDay)), format, 24);
        }

        static string Formatted(DateTime time, string format, int hoursOnDial = 12)
        {
            int mark = HostText.Mark();
            for (int at = 0, end; at < format.Length; at = end)
            {
                char letter = format[at];
                end = at + 1;
                if (letter == '\'' || letter == '"' || letter == '\\')
                {
                    end = letter == '\\' ? Math.Min(end + 1, format.Length)
                                         : Searching.FindEither(format, letter, letter, end);
                    HostText.AppendString(format, at + 1, end - at - 1);
                    end += letter == '\\' ? 0 : 1;
                    continue;
                }
                while (end < format.Length && format[end] == letter)
                    end++;
                AppendField(time, letter == 'h' && hoursOnDial == 24 ? 'H' : letter, end - at);
            }
            return Formatter.Take(mark);
        }

        static string PatternOf(char standard) => standard switch
        {
            'd' => "MM/dd/yyyy",
            'D' => "dddd, dd MMMM yyyy",
            't' => "HH:mm",
            'T' => "HH:mm:ss",
            'g' => "MM/dd/yyyy HH:mm",
            'G' => "MM/dd/yyyy HH:mm:ss",
            's' => "yyyy-MM-ddTHH:mm:ss",
            'o' or 'O' => "yyyy-MM-ddTHH:mm:ss.fffffff",
            _ => throw Refusal(standard.ToString())
        };

        static Exception Refusal(string format) =>
            new NotSupportedException("gclab has no format \"" + format + "\" for a DateTime.");

        static void AppendField(DateTime time, char letter, int width)
        {
            switch (letter)
            {
                case 'y': AppendNumber(width > 2 ? time.Year : time.Year % 100, width); break;
                case 'M' when width > 2: AppendName(Months.Substring(9 * time.Month - 9, 9).TrimEnd(), width); break;
                case 'M': AppendNumber(time.Month, width); break;
                case 'd' when width > 2: AppendName(time.DayOfWeek.ToString(), width); break;
                case 'd': AppendNumber(time.Day, width); break;
                case 'H': AppendNumber(time.Hour, Math.Min(width, 2)); break;
                case 'h': AppendNumber((time.Hour + 11) % 12 + 1, Math.Min(width, 2)); break;
                case 'm': AppendNumber(time.Minute, Math.Min(width, 2)); break;
                case 's': AppendNumber(time.Second, Math.Min(width, 2)); break;
                case 'f':
                    AppendNumber((long)(time.Ticks % TimeSpan.TicksPerSecond / Math.Pow(10, 7 - width)), width);
                    break;
                case 't': HostText.AppendString(time.Hour < 12 ? "AM" : "PM", 0, Math.Min(width, 2)); break;
                case '%': break;
                default: HostText.AppendChar(letter, width); break;
            }
        }

        static void AppendName(string name, int width) => HostText.AppendString(name, 0, width == 3 ? 3 : name.Length);

        static void AppendNumber(long number, int width)
        {
            int mark = HostText.Mark();
            HostText.AppendChar('0', width);
            Formatter.Signed(mark, number, 64);
        }
    }
}
