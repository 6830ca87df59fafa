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

    const string Ini = @"; where to send the report
[mail]
to = ops, web ,
Subject = ""Errors on ${site.name}: ${count}""
[site]
name=shop
retries = 0x1F
verbose = TRUE
timeout = 00:01:30";

    static Dictionary<string, string> ReadIni(string text)
    {
        var settings = new Dictionary<string, string>(StringComparer.CurrentCultureIgnoreCase);
        var section = "";
        foreach (var raw in text.Split('\n'))
        {
            var line = raw.Split(';')[0].Trim();
            if (line == string.Empty) continue;
            if (line.StartsWith('[') && line.EndsWith(']'))
            {
                section = line.Trim('[', ']');
                continue;
            }
            var kv = line.Split('=', 2);
            settings[$"{section}.{kv[0].TrimEnd()}"] = kv[1].Trim(' ', '"');
        }
        return settings;
    }

    static string Expand(string template, Dictionary<string, string> values)
    {
        int open;
        while ((open = template.IndexOf("${", StringComparison.Ordinal)) != -1)
        {
            var close = template.IndexOf('}', open);
            var key = template.Substring(open + 2, close - open - 2);
            template = template.Remove(open, close - open + 1).Insert(open, values.GetValueOrDefault(key, "?"));
        }
        return template;
    }

    static bool Glob(string pattern, string name)
    {
        if (pattern == "") return name == "";
        if (pattern[0] == '*') return Glob(pattern.Substring(1), name) || name != "" && Glob(pattern, name.Substring(1));
        return name != "" && (pattern[0] == '?' || char.ToLowerInvariant(name[0]) == pattern[0])
            && Glob(pattern.Substring(1), name.Substring(1));
    }

    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is bool flag) return flag.ToString().ToLower();
        if (value is DateTime date) return Json(date.ToString("s"));
        if (value is string text) return "\"" + text.Replace(@"\", @"\\").Replace("\"", "\\\"") + "\"";
        if (value is IDictionary<string, object> map)
            return "{" + string.Join(", ", map.Select(p => $"{Json(p.Key)}: {Json(p.Value)}")) + "}";
        if (value is System.Collections.IEnumerable list) return $"[{string.Join(", ", list.Cast<object>().Select(Json))}]";
        return Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture);
    }

    static void Table(List<Dictionary<string, object>> rows, params string[] columns)
    {
        var widths = columns.Select(c => rows.Max(r => $"{r[c]}".Length)).Zip(columns, (w, c) => Math.Max(w, c.Length)).ToArray();
        var format = "| " + string.Join(" | ", widths.Select((w, i) => "{" + i + ",-" + w + "}")) + " |";
        Console.WriteLine(format, columns.Select(c => char.ToUpper(c[0]) + c.Substring(1)).ToArray());
        Console.WriteLine("+" + string.Join("+", widths.Select(w => new string('-', w + 2))) + "+");
        foreach (var row in rows)
            Console.WriteLine(format, columns.Select(c => row[c]).ToArray());
    }

    static void Diff(string[] old, string[] now)
    {
        var common = new int[old.Length + 1, now.Length + 1];
        for (var i = old.Length - 1; i >= 0; i--)
            for (var j = now.Length - 1; j >= 0; j--)
                common[i, j] = old[i] == now[j] ? common[i + 1, j + 1] + 1 : Math.Max(common[i + 1, j], common[i, j + 1]);
        int a = 0, b = 0;
        while (a < old.Length || b < now.Length)
        {
            if (a < old.Length && b < now.Length && old[a] == now[b]) { a++; b++; }
            else if (b == now.Length || a < old.Length && common[a + 1, b] >= common[a, b + 1]) Console.WriteLine("- " + old[a++]);
            else Console.WriteLine("+ " + now[b++]);
        }
    }

    static string Slug(string title)
    {
        var dashed = new string(title.Select(c => char.IsLetterOrDigit(c) ? char.ToLower(c) : '-').ToArray());
        while (dashed.Contains("--")) dashed = dashed.Replace("--", "-");
        return dashed.Trim('-');
    }

    static void HexDump(byte[] data)
    {
        for (var at = 0; at < data.Length; at += 8)
        {
            var chunk = data.Skip(at).Take(8).ToArray();
            var hex = string.Join(" ", chunk.Select(b => b.ToString("x2")));
            var shown = Encoding.ASCII.GetString(chunk).Select(c => char.IsControl(c) ? '.' : c);
            Console.WriteLine($"{at:d4}  {hex,-23}  |{string.Concat(shown)}|");
        }
    }

    static string Escape(string text) => string.Concat(
        Encoding.UTF8.GetBytes(text).Select(b => b < 128 && char.IsLetterOrDigit((char)b) ? $"{(char)b}" : $"%{b:X2}"));

    // a visit ends after half an hour of silence
    static void Sessions(List<Dictionary<string, object>> rows)
    {
        var lastSeen = new SortedDictionary<string, DateTime>(StringComparer.Ordinal);
        var visits = 0;
        foreach (var row in rows)
        {
            var who = row["agent"].ToString();
            var when = (DateTime)row["when"];
            if (!lastSeen.TryGetValue(who, out var before) || when > before.AddMinutes(30)) visits++;
            lastSeen[who] = when;
        }
        Console.WriteLine($"{visits} visit{(visits == 1 ? "" : "s")}");
        foreach (var seen in lastSeen.Reverse())
        {
            var name = seen.Key.Length > 10 ? seen.Key.Substring(0, 7) + "..." : seen.Key;
            Console.WriteLine($"{name,10} {seen.Value:ddd h:mm tt}");
        }
    }

    static void Report(List<Dictionary<string, object>> rows)
    {
        var settings = ReadIni(Ini);
        settings["count"] = rows.Count(r => Convert.ToInt32(r["status"]) >= 400).ToString();
        var subject = Expand(settings["mail.subject"], settings);
        var to = settings["mail.to"].Split(',').Select(s => s.Trim()).Where(s => !string.IsNullOrEmpty(s));
        Console.WriteLine($"{subject} -> {string.Join(" & ", to)} as {Slug(subject)}.txt");
        Console.WriteLine(Json(new Dictionary<string, object>
        {
            ["retries"] = Convert.ToInt32(settings["site.retries"], 16),
            ["verbose"] = bool.Parse(settings["site.verbose"]),
            ["timeout"] = settings["site.timeout"].Split(':').Select(int.Parse).Aggregate((s, part) => s * 60 + part),
            ["last"] = rows.Skip(3),
            ["owner"] = null,
        }));
        Table(rows, "verb", "status", "agent");

        foreach (var url in rows.Select(r => r["url"].ToString().Split('?').First()).Where(u => Glob("/i*.*", u)))
            Console.WriteLine(url.Split('/').Last() + " is " + url.Substring(url.LastIndexOf('.')));
        foreach (var agent in rows.Select(r => ((string)r["agent"]).Split('/')).Where(a => a.Length == 2))
            Console.WriteLine("{0} version {1}", agent);
        Console.WriteLine(Escape(subject));
        Sessions(rows);

        var edited = Ini.Replace("shop", "store").Replace("verbose = TRUE\n", "");
        Diff(Ini.Split('\n'), edited.Split('\n'));
        HexDump(Encoding.ASCII.GetBytes(subject + "\r\n"));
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

        Report(rows);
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
// expect: Errors on shop: 2 -> ops & web as errors-on-shop-2.txt
// expect: {"retries": 31, "verbose": true, "timeout": 90, "last": [{"when": "2024-03-01T10:47:59", "verb": "GET", "url": "/api/items/42", "status": 500, "bytes": 0, "agent": "Bot (crawler, v2)"}], "owner": null}
// expect: | Verb | Status | Agent             |
// expect: +------+--------+-------------------+
// expect: | GET  | 200    | Fox/1.0           |
// expect: | POST | 401    | curl/8            |
// expect: | GET  | 200    | Fox/1.0           |
// expect: | GET  | 500    | Bot (crawler, v2) |
// expect: index.html is .html
// expect: logo.PNG is .PNG
// expect: Fox version 1.0
// expect: curl version 8
// expect: Fox version 1.0
// expect: Errors%20on%20shop%3A%202
// expect: 4 visits
// expect:     curl/8 Fri 9:15 AM
// expect:    Fox/1.0 Fri 10:02 AM
// expect: Bot (cr... Fri 10:47 AM
// expect: - name=shop
// expect: + name=store
// expect: - verbose = TRUE
// expect: 0000  45 72 72 6f 72 73 20 6f  |Errors o|
// expect: 0008  6e 20 73 68 6f 70 3a 20  |n shop: |
// expect: 0016  32 0d 0a                 |2..|
