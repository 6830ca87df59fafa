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

        internal static int Compare(string left, string right, StringComparison comparison)
        {
            switch (comparison)
            {
                case StringComparison.Ordinal:
                    return Strings.Compare(left, right);
                case StringComparison.OrdinalIgnoreCase:
                    return CompareInUpperCase(left, right);
                default:
                    return left == right ? 0 : CompareAsWords(left, right, ((int)comparison & 1) != 0);
            }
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
            for (int i = 0; i < left.Length || i < right.Length; i++)
            {
                int byLetter = Weight(left, i).CompareTo(Weight(right, i));
                if (byLetter != 0)
                    return byLetter;
                if (byCase == 0 && !ignoreCase)
                    byCase = Math.Sign(right[i] - left[i]);
            }
            return byCase;
        }

        static int Weight(string text, int index)
        {
            if (index >= text.Length)
                return -1;
            int weight = text[index] < 128 ? Alphabet.IndexOf(char.ToLower(text[index])) : -1;
            if (weight < 0)
                throw new NotSupportedException("gclab cannot order \"" + text + "\" by culture, because of '" +
                                                text[index] + "'. Use string.CompareOrdinal instead.");
            return weight;
        }
    }
}
