using GcLab.Internal;

namespace System
{
    public enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }

    // The Gregorian calendar, without time zones. A run begins as the year 2000 does, and the clock is the model's.
    public struct DateTime : IComparable, IComparable<DateTime>, IEquatable<DateTime>, IFormattable
    {
        const long LastTick = 3155378975999999999;

        readonly long ticks;

        public DateTime(long ticks)
        {
            Require.InRange(ticks >= 0 && ticks <= LastTick, "ticks",
                            "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
            this.ticks = ticks;
        }

        public DateTime(int year, int month, int day, int hour = 0, int minute = 0, int second = 0, int millisecond = 0)
        {
            Require.InRange(IsDate(year, month, day), null,
                            "Year, Month, and Day parameters describe an un-representable DateTime.");
            Require.InRange(IsTime(hour, minute, second) && (uint)millisecond < 1000, null,
                            "Hour, Minute, and Second parameters describe an un-representable DateTime.");
            ticks = new TimeSpan(DaysBefore(year, month) + day - 1, hour, minute, second, millisecond).Ticks;
        }

        public static DateTime MinValue => default;
        public static DateTime MaxValue => new DateTime(LastTick);
        public static DateTime Now => new DateTime(2000, 1, 1).AddTicks(Vm.Ticks());
        public static DateTime UtcNow => Now;
        public static DateTime Today => Now.Date;

        public long Ticks => ticks;
        public DateTime Date => this - TimeOfDay;
        public TimeSpan TimeOfDay => new TimeSpan(ticks % TimeSpan.TicksPerDay);
        public int Day => Days - DaysBefore(Year, Month) + 1;
        public int DayOfYear => Days - DaysBefore(Year, 1) + 1;
        public DayOfWeek DayOfWeek => (DayOfWeek)((Days + 1) % 7);
        public int Hour => TimeOfDay.Hours;
        public int Minute => TimeOfDay.Minutes;
        public int Second => TimeOfDay.Seconds;
        public int Millisecond => TimeOfDay.Milliseconds;
        int Days => (int)(ticks / TimeSpan.TicksPerDay);

        public int Year
        {
            get
            {
                int year = Days / 366 + 1;
                while (DaysBefore(year + 1, 1) <= Days)
                    year++;
                return year;
            }
        }

        public int Month
        {
            get
            {
                int year = Year, month = 12;
                while (DaysBefore(year, month) > Days)
                    month--;
                return month;
            }
        }

        public static bool IsLeapYear(int year) => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

        public static int DaysInMonth(int year, int month)
        {
            Require.InRange(month >= 1 && month <= 12, "month", "Month must be between one and twelve.");
            return DaysBefore(year, month + 1) - DaysBefore(year, month);
        }

        // It counts years from March, so that a leap day is a year's last.
        static int DaysBefore(int year, int month)
        {
            const int MarchToDecember = 306;
            int years = month > 2 ? year : year - 1, months = (month + 9) % 12;
            return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 - MarchToDecember;
        }

        static bool IsDate(int year, int month, int day) =>
            year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= DaysInMonth(year, month);
        static bool IsTime(int hour, int minute, int second) =>
            (uint)hour < 24 && (uint)minute < 60 && (uint)second < 60;

        // Arithmetic

        public DateTime AddTicks(long value)
        {
            Require.InRange(value >= -ticks && value <= LastTick - ticks, "value",
                            "The added or subtracted value results in an un-representable DateTime.");
            return new DateTime(ticks + value);
        }

        public DateTime AddMonths(int months)
        {
            int total = Year * 12 + Month - 1 + months, year = total / 12, month = total % 12 + 1;
            return new DateTime(year, month, Math.Min(Day, DaysInMonth(year, month))) + TimeOfDay;
        }

        public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);
        public DateTime AddMilliseconds(double value) => Add(TimeSpan.FromMilliseconds(value));
        public DateTime AddSeconds(double value) => Add(TimeSpan.FromSeconds(value));
        public DateTime AddMinutes(double value) => Add(TimeSpan.FromMinutes(value));
        public DateTime AddHours(double value) => Add(TimeSpan.FromHours(value));
        public DateTime AddDays(double value) => Add(TimeSpan.FromDays(value));
        public DateTime AddYears(int value) => AddMonths(checked(12 * value));
        public DateTime Subtract(TimeSpan value) => this - value;
        public TimeSpan Subtract(DateTime value) => this - value;

        public static DateTime operator +(DateTime d, TimeSpan t) => d.Add(t);
        public static DateTime operator -(DateTime d, TimeSpan t) => d.Add(-t);
        public static TimeSpan operator -(DateTime d1, DateTime d2) => new TimeSpan(d1.ticks - d2.ticks);
        public static bool operator ==(DateTime d1, DateTime d2) => d1.ticks == d2.ticks;
        public static bool operator !=(DateTime d1, DateTime d2) => d1.ticks != d2.ticks;
        public static bool operator <(DateTime t1, DateTime t2) => t1.ticks < t2.ticks;
        public static bool operator <=(DateTime t1, DateTime t2) => t1.ticks <= t2.ticks;
        public static bool operator >(DateTime t1, DateTime t2) => t1.ticks > t2.ticks;
        public static bool operator >=(DateTime t1, DateTime t2) => t1.ticks >= t2.ticks;

        public bool Equals(DateTime value) => this == value;
        public override bool Equals(object value) => value is DateTime other && this == other;
        public override int GetHashCode() => ticks.GetHashCode();
        public int CompareTo(DateTime value) => ticks.CompareTo(value.ticks);
        public int CompareTo(object value) =>
            value is DateTime other ? CompareTo(other) : Require.NullToCompare(value, "DateTime");

        // Text

        public static DateTime Parse(string s, IFormatProvider provider = null) =>
            TryParse(Require.Given(s, "s"), out DateTime result)
                ? result
                : throw new FormatException("String was not recognized as a valid DateTime.");

        public static bool TryParse(string s, out DateTime result)
        {
            result = default;
            if (s == null || s.IndexOfAny("0123456789".ToCharArray()) < 0)
                return false;
            s = s.Trim();
            int year = Part(s, 0, 4), month = Part(s, 5, 2), day = Part(s, 8, 2);
            int hour = Part(s, 11, 2), minute = Part(s, 14, 2), second = Part(s, 17, 2);
            if (!IsDate(year, month, day) || !IsTime(hour, minute, second))
                return false;
            result = new DateTime(year, month, day, hour, minute, second);
            return true;
        }

        // Other layouts are refused, and not called malformed, because Mono might read them.
        static int Part(string text, int start, int length)
        {
            const string Layout = "0000-00-00T00:00:00";
            bool fits = text.Length == 10 || text.Length == 16 || text.Length == Layout.Length;
            for (int i = 0; fits && i < text.Length; i++)
                fits = Layout[i] == (char.IsDigit(text[i]) ? '0' : text[i] == ' ' ? 'T' : text[i]);
            if (!fits)
                throw new NotSupportedException("gclab reads dates only as yyyy-MM-dd HH:mm:ss, not \"" + text + "\".");
            return start < text.Length ? int.Parse(text.Substring(start, length)) : 0;
        }

        public override string ToString() => ToString(null, null);
        public string ToLongDateString() => ToString("D");
        public string ToShortDateString() => ToString("d");
        public string ToLongTimeString() => ToString("T");
        public string ToString(string format, IFormatProvider provider = null) => DateFormat.Of(this, format);
    }
}
