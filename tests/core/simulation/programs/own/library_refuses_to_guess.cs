using System;

class Program
{
    static void Main()
    {
        try { Console.WriteLine("é".CompareTo("f")); }
        catch (NotSupportedException e) { Console.WriteLine(e.Message); }
        // expect: gclab cannot order "é" by culture, because of 'é'. Use string.CompareOrdinal instead.
        try { Console.WriteLine("co-op".CompareTo("coop")); }
        catch (NotSupportedException e) { Console.WriteLine(e.Message.Substring(0, 26)); }
        // expect: gclab cannot order "co-op"
        try { Array.Copy(new int[1], new long[1], 1); }
        catch (NotSupportedException e) { Console.WriteLine(e.Message); }
        // expect: gclab cannot copy from System.Int32[] to System.Int64[].
        try { Console.WriteLine("{0:g}", TimeSpan.Zero); }
        catch (NotSupportedException e) { Console.WriteLine(e.Message); }
        // expect: gclab has no format "g" for a TimeSpan.
    }
}
