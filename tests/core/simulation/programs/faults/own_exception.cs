using System;

class Refusal : Exception
{
    public override string Message => "computed " + 6 * 7;
}

class Program
{
    static void Main()
    {
        Console.WriteLine("before");  // expect: before
        throw new Refusal();
    }
}

// expect exit: 1
// expect error: Refusal
// expect error: computed 42
