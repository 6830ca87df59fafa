// Exceptions that are thrown through several frames, filtered, wrapped and thrown again.
using System;

class Rejected : Exception
{
    public readonly int Code;

    public Rejected(int code) : base("rejected") { Code = code; }
}

class Lease : IDisposable
{
    public static int Open;

    public Lease() { Open++; }
    public void Dispose() { Open--; }
}

class Program
{
    static readonly int[] limits = new int[50];

    static int Validate(int order, int depth)
    {
        if (depth == 0)
            return order % 3 == 0 ? throw new Rejected(order % 7) : limits[order % 52];
        using (new Lease())
            return Validate(order, depth - 1) + 1;
    }

    static int Submit(int order)
    {
        try { return Validate(order, order % 12); }
        catch (Rejected rejected) when (rejected.Code < 3) { return -rejected.Code; }
        catch (Rejected rejected) { throw new InvalidOperationException("not submitted", rejected); }
    }

    static void Main()
    {
        long total = 0;
        for (int order = 0; order < 400000; order++)
        {
            try { total += Submit(order); }
            catch (InvalidOperationException failure) { total += failure.InnerException.Message.Length; }
            catch (IndexOutOfRangeException) { total++; }
        }
        Console.WriteLine(total + " " + Lease.Open);
    }
}
