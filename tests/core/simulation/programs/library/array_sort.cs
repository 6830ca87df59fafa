using System;

class Job : IComparable
{
    public int rank;
    public int CompareTo(object other) => rank - ((Job)other).rank;
}

class Program
{
    static void Main()
    {
        int[] numbers = { 5, -1, 9, 3, 3, int.MinValue, 0, 7 };
        Array.Sort(numbers, 1, 4);
        Console.WriteLine(string.Join(" ", numbers));  // expect: 5 -1 3 3 9 -2147483648 0 7
        Array.Sort(numbers);
        Console.WriteLine(string.Join(" ", numbers));  // expect: -2147483648 -1 0 3 3 5 7 9
        double[] reals = { 2.5, double.NaN, -1, double.NegativeInfinity };
        ulong[] wide = { ulong.MaxValue, 1 };
        Job[] jobs = { new Job { rank = 2 }, new Job { rank = 3 }, new Job { rank = 1 } };
        Array.Sort(reals);
        Array.Sort(wide);
        Array.Sort(jobs);
        Console.WriteLine("{0} {1} {2} {3}", string.Join(" ", reals), wide[0], jobs[0].rank, jobs[2].rank);
        // expect: NaN -Infinity -1 2.5 1 1 3
        try { Array.Sort(new[] { new Program(), new Program() }); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: InvalidOperationException: Failed to compare two elements in the array.
    }
}
