// Encodings, Base64, and numbers in other forms.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

    static void Try(Action action)
    {
        try
        {
            action();
            Console.WriteLine("no exception");
        }
        catch (Exception e)
        {
            Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace("\n", " | "));
        }
    }

    static void Main()
    {
        byte[] bytes = Encoding.UTF8.GetBytes("a\u00e9\u20ac\ud83d\ude00\ud800");
        Console.WriteLine(BitConverter.ToString(bytes) + " " + Encoding.ASCII.GetString(bytes, 0, 3));
        Show(Encoding.UTF8.GetString(bytes, 2, 9).Select(c => (int)c));
        for (int length = 0; length < 4; length++)
        {
            string packed = Convert.ToBase64String(bytes.Skip(1).Take(length).ToArray());
            Console.WriteLine($"[{packed}] [{BitConverter.ToString(Convert.FromBase64String(packed))}]");
        }
        Try(() => Convert.FromBase64String("a"));
        var words = new int[2];
        Buffer.BlockCopy(BitConverter.GetBytes(-2L), 0, words, 1, 5);
        Show(words);
        Try(() => Buffer.BlockCopy(words, 0, words, 1, 8));
        Show(new object[] { null, "12", 2.5, 3.5f, true, 'a', DayOfWeek.Friday, 7UL }.Select(Convert.ToInt32));
        Console.WriteLine(int.Parse("fffffffe", System.Globalization.NumberStyles.HexNumber) + " " + BitConverter.ToInt16(bytes, 1));
        Show("a,b,,c,d".Split(new[] { ',' }, 3, StringSplitOptions.RemoveEmptyEntries).Concat("a--b--".Split(new[] { "--" }, 2, StringSplitOptions.None)));
        Console.WriteLine("a/b\\B".LastIndexOfAny(new[] { '\\', '/' }) + " " + "abAB".LastIndexOf("ab", StringComparison.OrdinalIgnoreCase));
        Console.WriteLine(char.GetNumericValue('7') + " " + char.GetNumericValue('x') + " " + new System.IO.IOException().Message);
        Console.WriteLine("Heap".IndexOf("AP", StringComparison.OrdinalIgnoreCase) + " " + "a.b.c".IndexOf('.', 2, 1));
    }
}

// expect: 61-C3-A9-E2-82-AC-F0-9F-98-80-EF-BF-BD a??
// expect: 65533 8364 55357 56832 65533
// expect: [] []
// expect: [ww==] [C3]
// expect: [w6k=] [C3-A9]
// expect: [w6ni] [C3-A9-E2]
// expect: FormatException: The input is not a valid Base-64 string as it contains a non-base 64 character, more than two padding characters, or an illegal character among the padding characters.
// expect: -512 65535
// expect: ArgumentException: Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.
// expect: 0 12 2 4 1 97 5 7
// expect: -2 -22077
// expect: a b c,d a b--
// expect: 3 2
// expect: 7 -1 I/O error occurred.
// expect: 2 -1
