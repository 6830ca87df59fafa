using System;

namespace GcLab.Internal
{
    // The separators are `words` or, if that is null, `characters`. Part number `most` takes all that is left.
    internal static class Splitter
    {
        // It counts the parts first, so as to allocate nothing but the result.
        internal static string[] Split(string text, char[] characters, string[] words, int most,
                                       StringSplitOptions options)
        {
            Require.Count(most);
            if (most == 0)
                return Array.Empty<string>();
            string[] parts = new string[Cut(text, characters, words, most, options, null)];
            Cut(text, characters, words, most, options, parts);
            return parts;
        }

        static int Cut(string text, char[] characters, string[] words, int most, StringSplitOptions options,
                       string[] parts)
        {
            bool keepEmpty = (options & StringSplitOptions.RemoveEmptyEntries) == 0;
            bool trim = (options & StringSplitOptions.TrimEntries) != 0;
            int count = 0;
            for (int start = 0, width = 1; start <= text.Length;)
            {
                int end = words == null ? Searching.FindAny(text, characters, start)
                                        : FindWord(text, words, start, ref width);
                while (trim && start < end && char.IsWhiteSpace(text[start]))
                    start++;
                if (keepEmpty || end > start)
                {
                    int last = count + 1 < most ? end : text.Length;
                    while (trim && last > start && char.IsWhiteSpace(text[last - 1]))
                        last--;
                    if (parts != null)
                        parts[count] = text.Substring(start, last - start);
                    if (++count == most)
                        break;
                }
                start = end + width;
            }
            return count;
        }

        static int FindWord(string text, string[] words, int at, ref int width)
        {
            for (; at < text.Length; at++)
                foreach (string word in words)
                    if ((width = word?.Length ?? 0) > 0 && Searching.HasAt(text, at, word))
                        return at;
            width = 1;
            return at;
        }
    }
}
