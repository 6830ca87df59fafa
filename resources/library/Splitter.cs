using System;

namespace GcLab.Internal
{
    // The separators are `words` or, if that is null, `characters`.
    internal static class Splitter
    {
        // It counts the parts first, so as to allocate nothing but the result.
        internal static string[] Split(string text, char[] characters, string[] words, StringSplitOptions options)
        {
            bool keepEmpty = options == StringSplitOptions.None;
            string[] parts = new string[Cut(text, characters, words, keepEmpty, null)];
            Cut(text, characters, words, keepEmpty, parts);
            return parts;
        }

        static int Cut(string text, char[] characters, string[] words, bool keepEmpty, string[] parts)
        {
            int count = 0;
            for (int start = 0, at = 0; at <= text.Length;)
            {
                int width = at == text.Length ? 1 : SeparatorWidth(text, at, characters, words);
                if (width == 0)
                {
                    at++;
                    continue;
                }
                if (keepEmpty || at > start)
                {
                    if (parts != null)
                        parts[count] = text.Substring(start, at - start);
                    count++;
                }
                start = at += width;
            }
            return count;
        }

        static int SeparatorWidth(string text, int at, char[] characters, string[] words)
        {
            if (words == null)
                return String.IsOneOf(text[at], characters) ? 1 : 0;
            foreach (string word in words)
                if (!String.IsNullOrEmpty(word) && text.HasAt(at, word))
                    return word.Length;
            return 0;
        }
    }
}
