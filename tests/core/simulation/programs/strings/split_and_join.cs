using System;

class Program
{
    static void Main()
    {
        Console.WriteLine(string.Join("|", "a,b,,c,".Split(',')));  // expect: a|b||c|
        Console.WriteLine(string.Join("|", "a b\tc".Split()));  // expect: a|b|c
        Console.WriteLine(string.Join("|", "a;b,,c".Split(new[] { ',', ';' }, StringSplitOptions.RemoveEmptyEntries)));
        // expect: a|b|c
        Console.WriteLine(string.Join("|", "a--b-c".Split(new[] { "--" }, StringSplitOptions.None)));  // expect: a|b-c
        Console.WriteLine("{0} {1}", "".Split(',').Length, "a::b".Split("::").Length);  // expect: 1 2
        Console.WriteLine(string.Join(", ", 1, null, 'c', 2.5));  // expect: 1, , c, 2.5
        Console.WriteLine(string.Join('+', new[] { 1.5, 2 }));  // expect: 1.5+2
    }
}
