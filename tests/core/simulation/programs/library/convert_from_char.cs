using System;

class Program
{
    static void Try(Func<object> conversion)
    {
        try { Console.WriteLine(conversion()); }
        catch (InvalidCastException e) { Console.WriteLine(e.Message); }
    }

    static void Main()
    {
        Try(() => Convert.ToInt32('5'));  // expect: 53
        Try(() => Convert.ToDouble('5'));  // expect: Invalid cast from 'Char' to 'Double'.
        Try(() => Convert.ToDouble((object)'5'));  // expect: Invalid cast from 'Char' to 'Double'.
        Try(() => Convert.ToSingle('5'));  // expect: Invalid cast from 'Char' to 'Single'.
        Try(() => Convert.ToBoolean('5'));  // expect: Invalid cast from 'Char' to 'Boolean'.
        Try(() => Convert.ToDouble((byte)5) + Convert.ToSingle((ushort)5));  // expect: 10
    }
}
