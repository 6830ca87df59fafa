// The operators and overloads that the programs in styles leave out.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static void Main()
    {
        string[] words = { "pear", null, "fig", "Apple", "plum", "fig" };
        var known = words.Where(word => word != null);
        Show(words.GroupBy(word => word?.Length, (length, group) => length + ":" + group.Count()));
        Show(known.OrderBy(word => word, StringComparer.Ordinal).Intersect(new[] { "FIG", "apple" }, StringComparer.OrdinalIgnoreCase));
        Show(known.OrderByDescending(word => word.Length).TakeLast(4).SkipLast(1));
        Show(words.Join(words, a => a, b => b, (a, b) => a + b));
        Show(new ArrayList { 1, 2 }.Cast<int>().Select(n => n / 4f).ToHashSet());
        Console.WriteLine($"{words.Min()} {words.Max()} {new string[0].Max() == null} {new int?[] { null, 4, 2 }.Min()}");
        Console.WriteLine($"{new[] { 1, double.NaN }.Min()} {new[] { double.NaN, 1 }.Max()} {new[] { 1f, 2f }.Average()} {known.Average(w => w.Length)}");
        Console.WriteLine($"{known.LastOrDefault(w => w[0] == 'p')} {known.ElementAtOrDefault(9) == null} {known.SingleOrDefault(w => w == "x") == null}");
        Console.WriteLine(known.Aggregate(0, (sum, word) => sum + word.Length, sum => sum * 2) + " " + known.LongCount());
        var scattered = Enumerable.Range(0, 200).OrderBy(n => n * 37 % 50);
        Show(scattered.Take(21).Append(scattered.First()).Append(scattered.ThenByDescending(n => n).Take(300).Last()));
        var once = new Lazy<int>(() => { Console.WriteLine("made"); return 4; });
        Console.WriteLine(once + " " + (once.Value + once.Value) + " " + Tuple.Create(1, "a").Equals(Tuple.Create(1, "a")));
    }
}

// expect: 4:2 :1 3:2 5:1
// expect: Apple fig
// expect: pear plum fig
// expect: pearpear figfig figfig AppleApple plumplum figfig figfig
// expect: 0.25 0.5
// expect: Apple plum True 2
// expect: NaN 1 1.5 3.8
// expect: plum True True
// expect: 38 5
// expect: 0 50 100 150 23 73 123 173 46 96 146 196 19 69 119 169 42 92 142 192 15 0 27
// expect: made
// expect: 4 8 True
