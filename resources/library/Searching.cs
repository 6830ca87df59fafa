namespace GcLab.Internal
{
    // Ordinal scans of a string, which are native because they are tight loops.
    internal static class Searching
    {
        // Both give -1 if there is no such part.
        internal static extern int Find(string text, string part, int start);
        internal static extern int FindLast(string text, string part);
        // The text's length if neither is there.
        internal static extern int FindEither(string text, char one, char other, int start);
        // Likewise. No characters at all stand for white space.
        internal static extern int FindAny(string text, char[] characters, int start);
        internal static extern bool HasAt(string text, int start, string part);
        internal static extern int Hash(string text);
    }
}
