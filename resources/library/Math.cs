using GcLab.Internal;

namespace System
{
    public enum MidpointRounding { ToEven, AwayFromZero }

    public static class Math
    {
        public const double PI = 3.14159265358979323846;
        public const double E = 2.7182818284590452354;

        public static extern double Sqrt(double d);
        public static extern double Cbrt(double d);
        public static extern double Pow(double x, double y);
        public static extern double Exp(double d);
        public static extern double Log(double d);
        public static extern double IEEERemainder(double x, double y);
        public static extern double Log2(double x);
        public static extern double Log10(double d);
        public static extern double Sin(double a);
        public static extern double Cos(double d);
        public static extern double Tan(double a);
        public static extern double Asin(double d);
        public static extern double Acos(double d);
        public static extern double Atan(double d);
        public static extern double Atan2(double y, double x);
        public static extern double Sinh(double value);
        public static extern double Cosh(double value);
        public static extern double Tanh(double value);
        public static extern double Floor(double d);
        public static extern double Ceiling(double a);
        public static extern double Truncate(double d);
        public static extern double Round(double a);

        public static double Log(double a, double newBase) =>
            newBase == 1 || (a != 1 && (newBase == 0 || newBase == double.PositiveInfinity))
                ? double.NaN
                : Log(a) / Log(newBase);

        public static double Round(double value, MidpointRounding mode)
        {
            if (mode == MidpointRounding.ToEven)
                return Round(value);
            double whole = Truncate(value);
            return Abs(value - whole) >= 0.5 ? whole + Sign(value) : whole;
        }

        public static double Round(double value, int digits, MidpointRounding mode = MidpointRounding.ToEven)
        {
            Require.InRange(digits >= 0 && digits <= 15, "digits",
                            "Rounding digits must be between 0 and 15, inclusive.");
            double scale = Pow(10, digits);
            return Abs(value) < 1e16 ? Round(value * scale, mode) / scale : value;
        }

        public static sbyte Abs(sbyte value) => value >= 0 ? value : (sbyte)Negate(value, sbyte.MinValue);
        public static short Abs(short value) => value >= 0 ? value : (short)Negate(value, short.MinValue);
        public static int Abs(int value) => value >= 0 ? value : (int)Negate(value, int.MinValue);
        public static long Abs(long value) => value >= 0 ? value : Negate(value, long.MinValue);
        // Subtracting from zero also turns -0 into 0.
        public static float Abs(float value) => value > 0 ? value : 0 - value;
        public static double Abs(double value) => value > 0 ? value : 0 - value;

        internal static long Negate(long value, long minValue)
        {
            if (value == minValue)
                throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");
            return -value;
        }

        public static int Sign(long value) => value < 0 ? -1 : value > 0 ? 1 : 0;

        public static int Sign(double value)
        {
            if (double.IsNaN(value))
                throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");
            return value.CompareTo(0.0);
        }

        public static sbyte Min(sbyte val1, sbyte val2) => val1 < val2 ? val1 : val2;
        public static byte Min(byte val1, byte val2) => val1 < val2 ? val1 : val2;
        public static short Min(short val1, short val2) => val1 < val2 ? val1 : val2;
        public static ushort Min(ushort val1, ushort val2) => val1 < val2 ? val1 : val2;
        public static int Min(int val1, int val2) => val1 < val2 ? val1 : val2;
        public static uint Min(uint val1, uint val2) => val1 < val2 ? val1 : val2;
        public static long Min(long val1, long val2) => val1 < val2 ? val1 : val2;
        public static ulong Min(ulong val1, ulong val2) => val1 < val2 ? val1 : val2;
        public static float Min(float val1, float val2) => val1 < val2 || float.IsNaN(val1) ? val1 : val2;
        public static double Min(double val1, double val2) => val1 < val2 || double.IsNaN(val1) ? val1 : val2;

        public static sbyte Max(sbyte val1, sbyte val2) => val1 > val2 ? val1 : val2;
        public static byte Max(byte val1, byte val2) => val1 > val2 ? val1 : val2;
        public static short Max(short val1, short val2) => val1 > val2 ? val1 : val2;
        public static ushort Max(ushort val1, ushort val2) => val1 > val2 ? val1 : val2;
        public static int Max(int val1, int val2) => val1 > val2 ? val1 : val2;
        public static uint Max(uint val1, uint val2) => val1 > val2 ? val1 : val2;
        public static long Max(long val1, long val2) => val1 > val2 ? val1 : val2;
        public static ulong Max(ulong val1, ulong val2) => val1 > val2 ? val1 : val2;
        public static float Max(float val1, float val2) => val1 > val2 || float.IsNaN(val1) ? val1 : val2;
        public static double Max(double val1, double val2) => val1 > val2 || double.IsNaN(val1) ? val1 : val2;

        public static int Clamp(int value, int min, int max) => (int)Clamp((long)value, (long)min, (long)max);
        public static uint Clamp(uint value, uint min, uint max) => (uint)Clamp((long)value, (long)min, (long)max);
        public static ulong Clamp(ulong value, ulong min, ulong max) =>
            min > max ? (ulong)RefuseBounds(min, max) : Max(min, Min(value, max));
        public static long Clamp(long value, long min, long max) =>
            min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
        public static float Clamp(float value, float min, float max) =>
            min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;
        public static double Clamp(double value, double min, double max) =>
            min > max ? RefuseBounds(min, max) : value < min ? min : value > max ? max : value;

        static int RefuseBounds(object min, object max)
        {
            throw new ArgumentException("'" + min + "' cannot be greater than " + max + ".");
        }

        public static long BigMul(int a, int b) => (long)a * b;

        public static int DivRem(int a, int b, out int result)
        {
            result = a % b;
            return a / b;
        }

        public static long DivRem(long a, long b, out long result)
        {
            result = a % b;
            return a / b;
        }
    }

    public static class MathF
    {
        public const float PI = (float)Math.PI;
        public const float E = (float)Math.E;

        public static float Sqrt(float x) => (float)Math.Sqrt(x);
        public static float Exp(float x) => (float)Math.Exp(x);
        public static float Log(float x) => (float)Math.Log(x);
        public static float Log10(float x) => (float)Math.Log10(x);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Cos(float x) => (float)Math.Cos(x);
        public static float Tan(float x) => (float)Math.Tan(x);
        public static float Asin(float x) => (float)Math.Asin(x);
        public static float Acos(float x) => (float)Math.Acos(x);
        public static float Atan(float x) => (float)Math.Atan(x);
        public static float Floor(float x) => (float)Math.Floor(x);
        public static float Ceiling(float x) => (float)Math.Ceiling(x);
        public static float Truncate(float x) => (float)Math.Truncate(x);
        public static float Round(float x) => (float)Math.Round(x);
        public static float Pow(float x, float y) => (float)Math.Pow(x, y);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Abs(float x) => Math.Abs(x);
        public static float Min(float x, float y) => Math.Min(x, y);
        public static float Max(float x, float y) => Math.Max(x, y);
        public static int Sign(float x) => Math.Sign(x);
    }
}
