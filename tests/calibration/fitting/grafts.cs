// A tree whose subtrees are replaced at random, so that the old generation is churned.
using System;

class Branch
{
    public Branch left, right;
    public int[] leaf;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Branch Build(int depth)
    {
        Branch branch = new Branch();
        if (depth == 0)
        {
            branch.leaf = new int[1 + Next(12)];
            return branch;
        }
        branch.left = Build(depth - 1);
        branch.right = Build(depth - 1);
        return branch;
    }

    static Branch root, last;

    static void Main()
    {
        root = Build(16);
        for (int i = 0; i < 500000; i++)
        {
            last = Build(2);
            if (i % 4 > 0)
                continue;
            Branch parent = root;
            int path = Next(8192);
            for (int level = 0; level < 13; level++)
                parent = ((path >> level) & 1) == 0 ? parent.left : parent.right;
            parent.left = last;
        }
    }
}
