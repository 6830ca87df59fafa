// Members that .NET has and Mono has not. What they give is as .NET documents it.
const StringSplitOptions tidy = StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries;
Console.WriteLine(string.Join("|", " a, ,b c ,".Split(',', StringSplitOptions.TrimEntries)));  // expect: a||b c|
Console.WriteLine(string.Join("|", " a, ,b c ,".Split(',', tidy)));  // expect: a|b c
Console.WriteLine(string.Join("|", "k = v = w ".Split('=', 2, tidy)) + ".");  // expect: k|v = w.
Console.WriteLine(string.Concat("@Az[`{é7".Where(char.IsAsciiLetter)));  // expect: Az
Console.WriteLine(string.Concat("/09:\u0663".Where(char.IsAsciiDigit)));  // expect: 09
Console.WriteLine(Convert.ToHexString(new byte[] { 1, 171 }));  // expect: 01AB

int[] numbers = { 5, 6, 7 };
Console.WriteLine(string.Concat(numbers.Index()));  // expect: (0, 5)(1, 6)(2, 7)
Console.WriteLine(string.Concat(numbers.CountBy(n => n % 2)));  // expect: [1, 2][0, 1]
Console.WriteLine(numbers.FirstOrDefault(n => n > 9, -1) + " " + numbers.LastOrDefault(-1));  // expect: -1 7
Console.WriteLine(numbers.Skip(3).SingleOrDefault(-1));  // expect: -1

long start = System.Diagnostics.Stopwatch.GetTimestamp();
GC.Collect();
Console.WriteLine(System.Diagnostics.Stopwatch.GetElapsedTime(start) > TimeSpan.Zero);  // expect: True

Try(() => ArgumentNullException.ThrowIfNull(null, "owner"));  // expect: ArgumentNullException owner
Try(() => ArgumentException.ThrowIfNullOrEmpty("", "name"));  // expect: ArgumentException name
Try(() => ArgumentOutOfRangeException.ThrowIfNegative(0));  // expect: accepted
Try(() => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(0, "n"));  // expect: ArgumentOutOfRangeException n

static void Try(Action guard)
{
    try
    {
        guard();
        Console.WriteLine("accepted");
    }
    catch (ArgumentException e)
    {
        Console.WriteLine(e.GetType().Name + " " + e.ParamName + e.StackTrace);
    }
}
