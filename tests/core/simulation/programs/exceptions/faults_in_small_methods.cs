using System;

// These methods are small enough to be inlined, and most of their arguments are then never moved.
struct Pair
{
    public long First, Second;

    public Pair(long first, long second) { First = first; Second = second; }
    public Pair Swapped() => new Pair(Second, First);
    public void AddThenFail(int[] numbers) { First++; Second += numbers[0]; }
}

class Cell
{
    public int Value;
    public Cell Next;

    public int Twice => 2 * Value;
    public int Zero() => 0;
    public Cell Grown() => new Cell { Value = Value + 1, Next = this };
}

class Program
{
    static int Quotient(int a, int b) => a / b;
    static long Changed(Pair copy, ref Pair original) { original.First = 100; return copy.First; }
    static int Bumped(int number) => ++number;
    static bool IsLess(double a, double b) => a < b;
    static int Inner(Cell cell) => cell.Twice;
    static int Outer(Cell cell) => Inner(cell.Next) + 1;

    static string Outcome(Func<int> action)
    {
        try { return action().ToString(); }
        catch (Exception e) { return e.GetType().Name; }
    }

    static void Main()
    {
        Cell none = null;
        Console.WriteLine(Outcome(() => none.Zero()));  // expect: NullReferenceException
        Console.WriteLine(Outcome(() => Quotient(1, 0)));  // expect: DivideByZeroException
        Console.WriteLine(Outcome(() => Quotient(-7, -1) + Quotient(-7, 2)));  // expect: 4

        var pair = new Pair(1, 2);
        pair = pair.Swapped();
        pair = new Pair(pair.Second, pair.First + pair.Second);
        Console.WriteLine(Changed(pair, ref pair) + " " + pair.First + " " + pair.Second);  // expect: 1 100 3

        int step = 1;
        try
        {
            step = Bumped(step) + step;
            pair.AddThenFail(new int[0]);
            step = 0;
        }
        catch (IndexOutOfRangeException) { Console.WriteLine(step + " " + pair.First); }  // expect: 3 101

        Console.WriteLine(IsLess(double.NaN, 1) ? "less" : !IsLess(1, double.NaN) ? "neither" : "more");  // expect: neither

        var grid = new short[2, 3];
        grid[1, 2] += 5;
        Console.WriteLine(Outcome(() => grid[1, 2]) + " " + Outcome(() => grid[0, 3]) + " " + Outcome(() => grid[2, 0]));
        // expect: 5 IndexOutOfRangeException IndexOutOfRangeException

        Cell chain = new Cell().Grown().Grown();
        Console.WriteLine(Outer(chain) + chain.Next.Next.Value);  // expect: 3
        Console.WriteLine(Outer(new Cell()));
        // expect exit: 1
        // expect error: NullReferenceException
        // expect error: at Program.Inner
        // expect error: at Program.Outer
    }
}
