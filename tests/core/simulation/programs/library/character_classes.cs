using System;

class Program
{
    static void Main()
    {
        foreach (char c in "aZ5 _+\n\u00e9\u03a9\u0663\u00bd\u00a0\u4e2d")
        {
            Console.Write("{0:X4} {1:X4} {2:X4}", (int)c, (int)char.ToUpper(c), (int)char.ToLower(c));
            Console.Write(char.IsLetter(c) ? " letter" : "");
            Console.Write(char.IsUpper(c) ? " upper" : char.IsLower(c) ? " lower" : "");
            Console.Write(char.IsDigit(c) ? " digit" : char.IsNumber(c) ? " number" : "");
            Console.Write(char.IsLetterOrDigit(c) ? " word" : char.IsWhiteSpace(c) ? " space" : "");
            Console.Write(char.IsPunctuation(c) ? " punctuation" : char.IsSymbol(c) ? " symbol" : "");
            Console.WriteLine(char.IsControl(c) ? " control" : char.IsSeparator(c) ? " separator" : "");
        }
        // expect: 0061 0041 0061 letter lower word
        // expect: 005A 005A 007A letter upper word
        // expect: 0035 0035 0035 digit word
        // expect: 0020 0020 0020 space separator
        // expect: 005F 005F 005F punctuation
        // expect: 002B 002B 002B symbol
        // expect: 000A 000A 000A space control
        // expect: 00E9 00C9 00E9 letter lower word
        // expect: 03A9 03A9 03C9 letter upper word
        // expect: 0663 0663 0663 digit word
        // expect: 00BD 00BD 00BD number
        // expect: 00A0 00A0 00A0 space separator
        // expect: 4E2D 4E2D 4E2D letter word
    }
}
