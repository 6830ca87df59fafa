using System;

class Program
{
    static void Show(Func<object> read)
    {
        try { Console.WriteLine(read()); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message.Split('\n')[0]); }
    }

    static void Main()
    {
        Show(() => Convert.ToInt32("+0x1f", 16));  // expect: 31
        Show(() => Convert.ToInt32("ffffffff", 16));  // expect: -1
        Show(() => Convert.ToInt64("-9223372036854775808", 10));  // expect: -9223372036854775808
        Show(() => Convert.ToUInt32(" 1"));  // expect: 1
        Show(() => Convert.ToInt32("-5", 2));
        // expect: ArgumentException: String cannot contain a minus sign if the base is not 10.
        Show(() => Convert.ToUInt32("-1", 10));
        // expect: OverflowException: The string was being parsed as an unsigned number and could not have a negative sign.
        Show(() => Convert.ToInt32("", 2));
        // expect: ArgumentOutOfRangeException: Specified argument was out of the range of valid values.
        Show(() => Convert.ToInt32(" 1", 10));
        // expect: FormatException: Could not find any recognizable digits.
        Show(() => Convert.ToInt32("12", 2));
        // expect: FormatException: Additional non-parsable characters are at the end of the string.
        Show(() => Convert.ToInt32("2147483648", 10));
        // expect: OverflowException: Value was either too large or too small for an Int32.
        Show(() => Convert.ToInt32("100000000", 16));
        // expect: OverflowException: Value was either too large or too small for a UInt32.
    }
}
