using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("tab[\t] quote[\"] backslash[\\] \u0041\x42 é");  // expect: tab[	] quote["] backslash[\] AB é
        Console.WriteLine(@"verbatim \n ""quoted""");  // expect: verbatim \n "quoted"
        Console.WriteLine("{0} {1} {2} {3} {4}", "\U0001F600".Length, "\U0001F600", (int)'\0', '\'', "a\0b".Length);
        // expect: 2 😀 0 ' 3
    }
}
