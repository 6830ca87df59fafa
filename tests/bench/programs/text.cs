// Building, splitting, parsing and sorting strings.
using System;
using System.Collections.Generic;
using System.Text;

class Program
{
    static void Main()
    {
        string[] towns = { "North Bay", "Eastfield", "Old Mill", "Southgate", "West End" };
        long total = 0;
        for (int round = 0; round < 20; round++)
        {
            var table = new StringBuilder();
            for (int row = 0; row < 4000; row++)
                table.Append(row).Append(", ").Append(towns[row % 5]).Append(',').AppendLine($"item-{row * 7 % 501:D4}");

            var sums = new Dictionary<string, int>();
            foreach (string line in table.ToString().Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries))
            {
                string[] cells = line.Split(',');
                string key = cells[1].Trim().ToUpperInvariant().Replace(" ", "_") + "/" + cells[2].Substring(5);
                sums.TryGetValue(key, out int sum);
                sums[key] = sum + int.Parse(cells[0]);
            }

            var keys = new List<string>(sums.Keys);
            keys.Sort();
            total += string.Join(";", keys).LastIndexOf('W') + sums[keys[round]];
        }
        Console.WriteLine(total);
    }
}
