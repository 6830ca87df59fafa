// Sums and means that pass over nulls.
using System.Collections.Generic;

namespace System.Linq
{
    public static partial class Enumerable
    {
        public static int? Sum(this IEnumerable<int?> source) => Present(Source(source)).Sum();
        public static int? Sum<T>(this IEnumerable<T> source, Func<T, int?> selector) =>
            source.Select(selector).Sum();
        public static double? Average(this IEnumerable<int?> source) => MeanOf(source, values => values.Average());
        public static double? Average<T>(this IEnumerable<T> source, Func<T, int?> selector) =>
            source.Select(selector).Average();

        public static long? Sum(this IEnumerable<long?> source) => Present(Source(source)).Sum();
        public static long? Sum<T>(this IEnumerable<T> source, Func<T, long?> selector) =>
            source.Select(selector).Sum();
        public static double? Average(this IEnumerable<long?> source) => MeanOf(source, values => values.Average());
        public static double? Average<T>(this IEnumerable<T> source, Func<T, long?> selector) =>
            source.Select(selector).Average();

        public static float? Sum(this IEnumerable<float?> source) => Present(Source(source)).Sum();
        public static float? Sum<T>(this IEnumerable<T> source, Func<T, float?> selector) =>
            source.Select(selector).Sum();
        public static float? Average(this IEnumerable<float?> source) => MeanOf(source, values => values.Average());
        public static float? Average<T>(this IEnumerable<T> source, Func<T, float?> selector) =>
            source.Select(selector).Average();

        public static double? Sum(this IEnumerable<double?> source) => Present(Source(source)).Sum();
        public static double? Sum<T>(this IEnumerable<T> source, Func<T, double?> selector) =>
            source.Select(selector).Sum();
        public static double? Average(this IEnumerable<double?> source) => MeanOf(source, values => values.Average());
        public static double? Average<T>(this IEnumerable<T> source, Func<T, double?> selector) =>
            source.Select(selector).Average();

        static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct
        {
            foreach (T? item in source)
                if (item.HasValue)
                    yield return item.Value;
        }

        // The source may be read only once, and has no mean if it has no values.
        static R? MeanOf<T, R>(IEnumerable<T?> source, Func<List<T>, R> mean) where T : struct where R : struct
        {
            List<T> values = Present(Source(source)).ToList();
            return values.Count > 0 ? mean(values) : default(R?);
        }
    }
}
