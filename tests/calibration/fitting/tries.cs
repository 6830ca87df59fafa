// A wide trie that is changed by copying a path, with many earlier roots kept: much is shared.
using System;

class Trie
{
    public Trie[] children;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Trie[] roots = new Trie[12000];

    static Trie With(Trie trie, int key, int levels)
    {
        Trie copy = new Trie();
        if (levels == 0)
            return copy;
        copy.children = new Trie[8];
        for (int i = 0; trie != null && i < 8; i++)
            copy.children[i] = trie.children[i];
        copy.children[key & 7] = With(copy.children[key & 7], key >> 3, levels - 1);
        return copy;
    }

    static void Main()
    {
        Trie root = null;
        for (int i = 0; i < 500000; i++)
        {
            root = With(root, Next(32768), 5);
            if (i % 2 == 0)
                roots[i / 2 % roots.Length] = root;
        }
    }
}
