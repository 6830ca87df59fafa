using GcLab.Internal;

namespace System
{
    public struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
    {
        public const long TicksPerMillisecond = 10000;
        public const long TicksPerSecond = 1000 * TicksPerMillisecond;
        public const long TicksPerMinute = 60 * TicksPerSecond;
        public const long TicksPerHour = 60 * TicksPerMinute;
        public const long TicksPerDay = 24 * TicksPerHour;

        const long MostMilliseconds = long.MaxValue / TicksPerMillisecond;
        const string TooLong = "TimeSpan overflowed because the duration is too long.";

        readonly long ticks;

        public TimeSpan(long ticks) { this.ticks = ticks; }
        public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0) { }

        public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds = 0)
        {
            long total = (((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
            Require.InRange(Math.Abs(total) <= MostMilliseconds, null, TooLong);
            ticks = total * TicksPerMillisecond;
        }

        public static TimeSpan Zero => new TimeSpan(0);
        public static TimeSpan MinValue => new TimeSpan(long.MinValue);
        public static TimeSpan MaxValue => new TimeSpan(long.MaxValue);

        public static TimeSpan FromTicks(long value) => new TimeSpan(value);
        public static TimeSpan FromSeconds(double value) => FromMilliseconds(value * 1000);
        public static TimeSpan FromMinutes(double value) => FromMilliseconds(value * 60000);
        public static TimeSpan FromHours(double value) => FromMilliseconds(value * 3600000);
        public static TimeSpan FromDays(double value) => FromMilliseconds(value * 86400000);

        // To the nearest millisecond.
        public static TimeSpan FromMilliseconds(double value)
        {
            if (double.IsNaN(value))
                throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.");
            double rounded = value < 0 ? value - 0.5 : value + 0.5;
            RequireNoOverflow(Math.Abs(rounded) <= MostMilliseconds);
            return new TimeSpan((long)rounded * TicksPerMillisecond);
        }

        public long Ticks => ticks;
        public int Days => (int)(ticks / TicksPerDay);
        public int Hours => (int)(ticks / TicksPerHour % 24);
        public int Minutes => (int)(ticks / TicksPerMinute % 60);
        public int Seconds => (int)(ticks / TicksPerSecond % 60);
        public int Milliseconds => (int)(ticks / TicksPerMillisecond % 1000);

        // Mono multiplies by the reciprocal, which can differ from a division in the last place.
        public double TotalDays => ticks * (1.0 / TicksPerDay);
        public double TotalHours => ticks * (1.0 / TicksPerHour);
        public double TotalMinutes => ticks * (1.0 / TicksPerMinute);
        public double TotalSeconds => ticks * (1.0 / TicksPerSecond);
        public double TotalMilliseconds =>
            Math.Clamp(ticks * (1.0 / TicksPerMillisecond), (double)-MostMilliseconds, (double)MostMilliseconds);

        public TimeSpan Add(TimeSpan ts)
        {
            long sum = ticks + ts.ticks;
            RequireNoOverflow((sum < ticks) == (ts.ticks < 0));
            return new TimeSpan(sum);
        }

        public TimeSpan Subtract(TimeSpan ts)
        {
            long difference = ticks - ts.ticks;
            RequireNoOverflow((difference > ticks) == (ts.ticks < 0));
            return new TimeSpan(difference);
        }

        public TimeSpan Negate() => new TimeSpan(Math.Negate(ticks, long.MinValue));
        public TimeSpan Duration() => new TimeSpan(Math.Abs(ticks));

        public static TimeSpan operator +(TimeSpan t1, TimeSpan t2) => t1.Add(t2);
        public static TimeSpan operator -(TimeSpan t1, TimeSpan t2) => t1.Subtract(t2);
        public static TimeSpan operator -(TimeSpan t) => t.Negate();
        public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1.ticks == t2.ticks;
        public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1.ticks != t2.ticks;
        public static bool operator <(TimeSpan t1, TimeSpan t2) => t1.ticks < t2.ticks;
        public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1.ticks <= t2.ticks;
        public static bool operator >(TimeSpan t1, TimeSpan t2) => t1.ticks > t2.ticks;
        public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1.ticks >= t2.ticks;

        public bool Equals(TimeSpan obj) => ticks == obj.ticks;
        public override bool Equals(object value) => value is TimeSpan && Equals((TimeSpan)value);
        public override int GetHashCode() => ticks.GetHashCode();
        public int CompareTo(TimeSpan value) => ticks.CompareTo(value.ticks);
        public int CompareTo(object value) =>
            value is TimeSpan ? CompareTo((TimeSpan)value) : Require.NullToCompare(value, "TimeSpan");

        public string ToString(string format, IFormatProvider formatProvider = null) =>
            String.IsNullOrEmpty(format) || format == "c" ? ToString() : DateFormat.Of(this, format);

        // [-][d.]hh:mm:ss[.fffffff]
        public override string ToString()
        {
            int mark = Formatter.Begin(ticks < 0 ? "-" : "");
            if (Days != 0)
                AppendPart(Days, "0'.'");
            AppendPart(Hours, "00:");
            AppendPart(Minutes, "00:");
            AppendPart(Seconds, "00");
            if (ticks % TicksPerSecond != 0)
                AppendPart(ticks % TicksPerSecond, "'.'0000000");
            return HostText.TakeString(mark);
        }

        static void AppendPart(long value, string format) =>
            Formatter.Signed(Formatter.Begin(format), Math.Abs(value), 64);

        static void RequireNoOverflow(bool holds)
        {
            if (!holds)
                throw new OverflowException(TooLong);
        }
    }
}
