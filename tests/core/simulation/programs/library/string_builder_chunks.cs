// Random edits across chunks. The capacity shows that they are the sizes of Mono's.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

class Program
{
    static void Main()
    {
        var random = new Random(2);
        var text = new StringBuilder();
        int hash = 0;
        for (int step = 1; step <= 120; step++)
        {
            string piece = "abcdefghijklmnopqrstuvwxyz0123456789".Substring(random.Next(36));
            int at = random.Next(text.Length + 1), count = random.Next(Math.Min(text.Length - at, 70) + 1);
            switch (random.Next(8))
            {
                case 0: text.Remove(at, count); break;
                case 1: case 2: text.Insert(at, piece); break;
                case 3: text.Append('-', count); break;
                case 4: text.Length = Math.Max(at, text.Length - 40); break;
                default: text.Append(piece); break;
            }
            foreach (char c in text.ToString())
                hash = hash * 31 + c;
            if (step % 20 == 0)
                Console.WriteLine($"{text.Length} {text.Capacity} {hash} {text[text.Length / 2]} {text.ToString(text.Length / 3, 20)}");
        }
        text = new StringBuilder();
        for (int i = 0; i < 4000; i++)
            text.Append("1234567");
        Console.WriteLine(text.Capacity + " " + text.Clear().Capacity);
    }
}

// expect: 217 384 -2015450648 i xyz01234567896789def
// expect: 443 773 -909927809 6 efghijklmnopqdefghij
// expect: 681 845 514856445 - 2345678956789qrst123
// expect: 962 1762 -327858195 v pqrstuvwxyz0wxyz0123
// expect: 1009 1737 -1291519384 - ------h4z0123456789-
// expect: 1118 1776 -1480193828 1 456789--------------
// expect: 32192 32192
