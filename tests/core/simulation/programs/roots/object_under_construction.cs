using System;

class Tree
{
    public Tree left, right;
    public int[] data = new int[2];

    public Tree(int depth)
    {
        if (depth > 0)
            left = new Tree(depth - 1);
        Program.Churn();
        if (depth > 0)
            right = new Tree(depth - 1);
    }

    public int Count() => left == null ? data.Length : left.Count() + right.Count();
}

class Program
{
    public static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static void Main()
    {
        Console.WriteLine(new Tree(3).Count());  // expect: 16
    }
}
