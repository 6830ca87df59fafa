using System;

class Program
{
    static void Main()
    {
        string none = null;
        object nothing = null;
        Console.WriteLine(1 + 2 + "x" + 1 + 2);  // expect: 3x12
        Console.WriteLine('a' + 'b' + "" + 'a' + 'b');  // expect: 195ab
        Console.WriteLine("[" + none + nothing + "]" + true + 1.5 + 2f + -3L);  // expect: []True1.52-3
        none += 7;
        none += 'c';
        Console.WriteLine(none);  // expect: 7c
        Console.WriteLine("{0} {1} {2}", (string)null + null == "", string.Concat("a", "b", "c", "d", "e"),
                          string.Concat(new[] { 1, 2 }));  // expect: True abcde 12
    }
}
