using System;

interface ILeft { string Side(); }
interface IRight { string Side(); }

class Both : ILeft, IRight
{
    string ILeft.Side() => "left";
    public string Side() => "public";
}

class Again : Both, IRight
{
    public new string Side() => "again";
}

class Program
{
    static void Main()
    {
        Both both = new Both(), again = new Again();
        Console.WriteLine("{0} {1} {2} {3}", ((ILeft)both).Side(), ((IRight)both).Side(), again.Side(),
                          ((IRight)again).Side());  // expect: left public public again
    }
}
