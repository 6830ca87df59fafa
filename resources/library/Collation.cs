using System;

namespace System
{
    public enum StringComparison
    {
        CurrentCulture,
        CurrentCultureIgnoreCase,
        InvariantCulture,
        InvariantCultureIgnoreCase,
        Ordinal,
        OrdinalIgnoreCase
    }
}

namespace GcLab.Internal
{
    // The order of strings. The invariant culture's is known for the characters of Alphabet only, and anything
    // else is refused rather than guessed.
    internal static class Collation
    {
        const string Alphabet = " \t\n\v\f\r!\"#$%&()*,./:;?@[\\]^_`{|}~+<=>0123456789abcdefghijklmnopqrstuvwxyz";
        const int End = -1;

        internal static int Compare(string left, string right, StringComparison comparison)
        {
            switch (comparison)
            {
                case StringComparison.Ordinal:
                    return Strings.Compare(left, right);
                case StringComparison.OrdinalIgnoreCase:
                    return CompareInUpperCase(left, right);
                default:
                    return left == right ? 0 : CompareAsWords(left, right, IgnoresCase(comparison));
            }
        }

        internal static bool IgnoresCase(StringComparison comparison) => ((int)comparison & 1) != 0;

        // Searches and tests of equality are ordinal in every culture.
        internal static bool HasAt(string text, int start, string part, StringComparison comparison)
        {
            if (!IgnoresCase(comparison))
                return Searching.HasAt(text, start, part);
            if (start < 0 || part.Length > text.Length - start)
                return false;
            for (int i = 0; i < part.Length; i++)
                if (char.ToUpper(text[start + i]) != char.ToUpper(part[i]))
                    return false;
            return true;
        }

        static int CompareInUpperCase(string left, string right)
        {
            for (int i = 0; i < left.Length && i < right.Length; i++)
            {
                int difference = char.ToUpper(left[i]) - char.ToUpper(right[i]);
                if (difference != 0)
                    return difference;
            }
            return left.Length - right.Length;
        }

        // The letters decide. If they tie, the first difference of case does, with lower case first.
        static int CompareAsWords(string left, string right, bool ignoreCase)
        {
            int byCase = 0;
            for (int i = 0, j = 0;; i++, j++)
            {
                int weight = NextWeight(left, ref i), otherWeight = NextWeight(right, ref j);
                if (weight != otherWeight)
                    return weight.CompareTo(otherWeight);
                if (weight == End)
                    break;
                if (byCase == 0 && !ignoreCase)
                    byCase = Math.Sign(right[j] - left[i]);
            }
            if (byCase == 0 && CompareInUpperCase(left, right) != 0)
                throw Refusal(left, "only hyphens or apostrophes set it apart from \"" + right + "\"");
            return byCase;
        }

        // Hyphens and apostrophes weigh nothing, so it steps over them.
        static int NextWeight(string text, ref int index)
        {
            while (index < text.Length && (text[index] == '-' || text[index] == '\''))
                index++;
            if (index == text.Length)
                return End;
            int weight = text[index] < 128 ? Alphabet.IndexOf(char.ToLower(text[index])) : -1;
            if (weight < 0)
                throw Refusal(text, "of '" + text[index] + "'");
            return weight;
        }

        static Exception Refusal(string text, string reason) =>
            new NotSupportedException("gclab cannot order \"" + text + "\" by culture, because " + reason +
                                      ". Use string.CompareOrdinal instead.");
    }
}
