// Sums and means, once for each kind of number, because C# has no generic arithmetic.
using System.Collections.Generic;

namespace System.Linq
{
    public static partial class Enumerable
    {
        public static int Sum<T>(this IEnumerable<T> source, Func<T, int> selector) => source.Select(selector).Sum();
        public static double Average<T>(this IEnumerable<T> source, Func<T, int> selector) =>
            source.Select(selector).Average();

        public static int Sum(this IEnumerable<int> source)
        {
            int sum = 0;
            foreach (int item in Source(source))
                sum = checked(sum + item);
            return sum;
        }

        public static double Average(this IEnumerable<int> source)
        {
            long sum = 0, count = 0;
            foreach (int item in Source(source))
            {
                sum = checked(sum + item);
                count++;
            }
            return count > 0 ? (double)sum / count : throw NoElements();
        }

        public static long Sum<T>(this IEnumerable<T> source, Func<T, long> selector) => source.Select(selector).Sum();
        public static double Average<T>(this IEnumerable<T> source, Func<T, long> selector) =>
            source.Select(selector).Average();

        public static long Sum(this IEnumerable<long> source)
        {
            long sum = 0;
            foreach (long item in Source(source))
                sum = checked(sum + item);
            return sum;
        }

        public static double Average(this IEnumerable<long> source)
        {
            long sum = 0, count = 0;
            foreach (long item in Source(source))
            {
                sum = checked(sum + item);
                count++;
            }
            return count > 0 ? (double)sum / count : throw NoElements();
        }

        public static float Sum<T>(this IEnumerable<T> source, Func<T, float> selector) =>
            source.Select(selector).Sum();
        public static float Average<T>(this IEnumerable<T> source, Func<T, float> selector) =>
            source.Select(selector).Average();

        public static float Sum(this IEnumerable<float> source)
        {
            double sum = 0;
            foreach (float item in Source(source))
                sum += item;
            return (float)sum;
        }

        public static float Average(this IEnumerable<float> source)
        {
            double sum = 0, count = 0;
            foreach (float item in Source(source))
            {
                sum += item;
                count++;
            }
            return count > 0 ? (float)(sum / count) : throw NoElements();
        }

        public static double Sum<T>(this IEnumerable<T> source, Func<T, double> selector) =>
            source.Select(selector).Sum();
        public static double Average<T>(this IEnumerable<T> source, Func<T, double> selector) =>
            source.Select(selector).Average();

        public static double Sum(this IEnumerable<double> source)
        {
            double sum = 0;
            foreach (double item in Source(source))
                sum += item;
            return sum;
        }

        public static double Average(this IEnumerable<double> source)
        {
            double sum = 0, count = 0;
            foreach (double item in Source(source))
            {
                sum += item;
                count++;
            }
            return count > 0 ? sum / count : throw NoElements();
        }
    }
}
