// A scripter's log cruncher: strings, dictionaries and little else.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

class Crunch
{
    const string Log = @"2024-03-01T09:15:02 GET /index.html?lang=en&q=heap%20size 200 5120 ""Fox/1.0""
2024-03-01T09:15:40 POST /api/Login 401 88 ""curl/8""
2024-03-01T10:02:11 GET /img/logo.PNG 200 1048576 ""Fox/1.0""
garbage line
2024-03-01T10:47:59 get /api/items/42/ 500 - ""Bot (crawler, v2)""";

    static string Human(long bytes)
    {
        var units = "B KB MB GB".Split();
        double size = bytes;
        var unit = 0;
        for (; size >= 1024; unit++) size /= 1024;
        return $"{size:0.#} {units[unit]}";
    }

    static string Unescape(string text)
    {
        var result = new StringBuilder(text);
        for (var i = 0; i < result.Length - 2; i++)
        {
            if (result[i] != '%') continue;
            result[i] = (char)Convert.ToByte(result.ToString(i + 1, 2), 16);
            result.Remove(i + 1, 2);
        }
        return result.Replace('+', ' ').ToString();
    }

    static string Csv(IEnumerable<object> cells) =>
        string.Join(",", cells.Select(c => c.ToString()).Select(
            c => c.IndexOfAny(new[] { ',', '"' }) < 0 ? c : '"' + c.Replace("\"", "\"\"") + '"'));

    static IEnumerable<string> Wrap(string text, int width)
    {
        while (text.Length > width)
        {
            var cut = text.LastIndexOf(' ', width);
            yield return text.Remove(cut).TrimEnd();
            text = text.Substring(cut).TrimStart();
        }
        yield return text;
    }

    static void Main()
    {
        var rows = new List<Dictionary<string, object>>();
        foreach (var line in Log.Split(new[] { "\r\n", "\n" }, StringSplitOptions.None))
        {
            var f = line.Split(new[] { ' ' }, 6);
            if (f.Length < 6 || !DateTime.TryParse(f[0], out var when))
            {
                Console.WriteLine("skipping: {0}", line.ToUpperInvariant());
                continue;
            }
            rows.Add(new Dictionary<string, object>
            {
                ["when"] = when,
                ["verb"] = f[1].ToUpper(),
                ["url"] = f[2].TrimEnd('/'),
                ["status"] = short.Parse(f[3]),
                ["bytes"] = long.TryParse(f[4], out var n) ? n : 0L,
                ["agent"] = f[5].Trim('"'),
            });
        }

        Console.WriteLine(Csv(rows[0].Keys));
        rows.ForEach(row => Console.WriteLine(Csv(row.Values)));
        var span = (DateTime)rows.Last()["when"] - (DateTime)rows.First()["when"];
        Console.WriteLine($"{Human(rows.Sum(r => (long)r["bytes"]))} in {span} ({span.TotalMinutes:F0} min)");

        var hits = new Dictionary<string, int>();
        foreach (var url in rows.Select(r => r["url"] as string))
        {
            var path = url.Contains("?") ? url.Substring(0, url.IndexOf('?')) : url;
            var kind = path.EndsWith(".png", StringComparison.OrdinalIgnoreCase) ? "image" : path.StartsWith("/api") ? "api" : "page";
            if (!hits.TryAdd(kind, 1)) hits[kind]++;
            foreach (var pair in url.Split('?').Skip(1).SelectMany(q => q.Split('&')).Select(p => p.Split('=')))
                Console.WriteLine("  {0,-6}= {1}", pair[0], Unescape(pair[1]));
        }
        foreach (var hit in hits.OrderByDescending(h => h.Value).ThenBy(h => h.Key))
            Console.WriteLine(hit.Key.PadRight(8, '.') + string.Concat(Enumerable.Repeat("#", hit.Value)));
        foreach (var key in hits.Keys.ToList())
            if (hits[key] < 2) hits.Remove(key);
        Console.WriteLine(hits.Count + " " + hits.ContainsValue(2));

        var bytes = Encoding.UTF8.GetBytes("caf\u00e9 log");
        var packed = Convert.ToBase64String(bytes);
        Console.WriteLine($"{BitConverter.ToString(bytes)} {packed} {Encoding.UTF8.GetString(Convert.FromBase64String(packed)).Length}");

        var note = "the quick report says that every third request to the api fails, and nobody knows why";
        foreach (var line in Wrap(note.Insert(4, "very "), 28))
            Console.WriteLine("> " + line);
        var words = note.Split(" ,".ToCharArray(), StringSplitOptions.RemoveEmptyEntries).ToList();
        words.RemoveAll(w => w.Length < 5);
        words.Sort(string.CompareOrdinal);
        Console.WriteLine(new string(words.GetRange(0, 4).ConvertAll(w => char.ToUpper(w[0])).ToArray()));
    }
}

// expect: skipping: GARBAGE LINE
// expect: when,verb,url,status,bytes,agent
// expect: 03/01/2024 09:15:02,GET,/index.html?lang=en&q=heap%20size,200,5120,Fox/1.0
// expect: 03/01/2024 09:15:40,POST,/api/Login,401,88,curl/8
// expect: 03/01/2024 10:02:11,GET,/img/logo.PNG,200,1048576,Fox/1.0
// expect: 03/01/2024 10:47:59,GET,/api/items/42,500,0,"Bot (crawler, v2)"
// expect: 1 MB in 01:32:57 (93 min)
// expect:   lang  = en
// expect:   q     = heap size
// expect: api.....##
// expect: image...#
// expect: page....#
// expect: 1 True
// expect: 63-61-66-C3-A9-20-6C-6F-67 Y2Fmw6kgbG9n 8
// expect: > the very quick report says
// expect: > that every third request to
// expect: > the api fails, and nobody
// expect: > knows why
// expect: EFKN
