// Recursion, virtual calls and small properties, with almost no allocation.
using System;

abstract class Term
{
    public abstract long Evaluate(long x);
}

class Unknown : Term
{
    public override long Evaluate(long x) { return x; }
}

class Scaled : Term
{
    readonly Term inner;
    readonly int factor;

    public Scaled(Term inner, int factor) { this.inner = inner; this.factor = factor; }
    int Factor { get { return factor; } }
    public override long Evaluate(long x) { return inner.Evaluate(x) * Factor % 1000003; }
}

class Sum : Term
{
    public Term Left, Right;

    public override long Evaluate(long x) { return Left.Evaluate(x) + Right.Evaluate(x + 1); }
}

class Program
{
    static int Routes(int across, int down)
    {
        if (across == 0 || down == 0)
            return 1;
        return Routes(across - 1, down) + Routes(across, down - 1);
    }

    static Term Build(int depth)
    {
        if (depth == 0)
            return new Unknown();
        return new Sum { Left = new Scaled(Build(depth - 1), depth + 2), Right = Build(depth - 1) };
    }

    static void Main()
    {
        Console.WriteLine(Routes(13, 13));
        Term term = Build(8);
        long total = 0;
        for (int x = 0; x < 20000; x++)
            total += term.Evaluate(x);
        Console.WriteLine(total);
    }
}
