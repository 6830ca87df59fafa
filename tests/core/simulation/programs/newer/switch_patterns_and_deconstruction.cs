using System;

class Point
{
    public int X, Y;
    public Point(int x, int y) => (X, Y) = (x, y);
    public void Deconstruct(out int x, out int y) { x = X; y = Y; }
}

class Program
{
    static string Describe(object value)
    {
        switch (value)
        {
            case null: return "null";
            case int n when n < 0: return "negative";
            case int n: return "int " + n;
            case string s when s.Length > 1: return "text";
            default: return "other";
        }
    }

    static void Main()
    {
        Console.WriteLine(Describe(null) + Describe(-1) + Describe(2) + Describe("ab") + Describe("a"));
        // expect: nullnegativeint 2textother
        var (x, y) = new Point(3, 4);
        (long wide, var (text, _)) = (x, ("t", y));
        int[] cells = { 1, 0 };
        int i = 0;
        (i, cells[i]) = (1, 7);
        Console.WriteLine(wide + text + cells[0] + cells[1]);  // expect: 3t70
        switch (x * y)
        {
            case 1 | 2: case (byte)'a': break;
            case (1 + 2) * 4: Console.WriteLine("twelve"); break;  // expect: twelve
        }
        Func<int> later = (object)y switch { int n => () => n + int.Parse("1"), _ => null };
        Func<string, int> parse = int.Parse;
        Console.WriteLine(later() + parse("2") + " " + new { A_B = 1, C = 2 } + new { A = 1, B_C = 2 });
        // expect: 7 { A_B = 1, C = 2 }{ A = 1, B_C = 2 }
        switch (x, y)
        {
            case (3, > 4): Console.WriteLine("high"); break;
            case (3, _): goto default;
            default: Console.WriteLine("default"); break;  // expect: default
        }
    }
}
