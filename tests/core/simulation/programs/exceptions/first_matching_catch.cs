using System;

class AppError : Exception
{
    public readonly int code;
    public AppError(int code) : base("code " + code) { this.code = code; }
}

class Program
{
    static void Main()
    {
        Exception[] errors = { new AppError(7), new DivideByZeroException(), new Exception("?") };
        foreach (Exception error in errors)
        {
            try { throw error; }
            catch (AppError e) { Console.WriteLine("{0} {1}", e.code, e.Message); }
            catch (ArithmeticException e) { Console.WriteLine(e.Message); }
            catch { Console.WriteLine("anything"); }
        }
        // expect: 7 code 7
        // expect: Attempted to divide by zero.
        // expect: anything
    }
}
