using System;

class Program
{
    static string F(int a) => "one";
    static string F(params int[] rest) => rest == null ? "null" : "params" + rest.Length;
    static int Count(params object[] items) => items.Length;

    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", F(), F(1), F(1, 2), F(new[] { 1, 2, 3 }), F(null));
        // expect: params0 one params2 params3 null
        Console.WriteLine("{0} {1} {2} {3}", Count(new[] { "a", "b" }), Count(new[] { 1, 2 }), Count((object)null),
                          Count(1, "a", 2.0));  // expect: 2 1 1 3
    }
}
