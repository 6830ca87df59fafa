using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(new Exception().Message);  // expect: Exception of type 'System.Exception' was thrown.
        Console.WriteLine(new InvalidOperationException().Message);
        // expect: Operation is not valid due to the current state of the object.
        Console.WriteLine(new NotImplementedException().Message);
        // expect: The method or operation is not implemented.
        Console.WriteLine(new ArgumentException("Bad.", "size").Message);
        // expect: Bad.
        // expect: Parameter name: size
        Console.WriteLine(new ArgumentNullException("list").ParamName);  // expect: list
        Console.WriteLine(new ArgumentOutOfRangeException("n", 3, "Too big.").Message);
        // expect: Too big.
        // expect: Parameter name: n
        // expect: Actual value was 3.
        Console.WriteLine(new ObjectDisposedException("file").Message);
        // expect: Cannot access a disposed object.
        // expect: Object name: 'file'.
        Console.WriteLine(new Exception("outer", new FormatException("inner")));
        // expect: System.Exception: outer ---> System.FormatException: inner
        // expect:    --- End of inner exception stack trace ---
    }
}
