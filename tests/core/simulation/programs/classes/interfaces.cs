using System;

interface INamed { string Name { get; } }
interface IGreeter : INamed { string Greet(string whom); }

class Person
{
    public virtual string Name => "person";
}

class Host : Person, IGreeter
{
    public string Greet(string whom) => Name + " greets " + whom;
}

class Chef : Host
{
    public override string Name => "chef";
}

class Program
{
    static void Main()
    {
        foreach (IGreeter greeter in new IGreeter[] { new Host(), new Chef() })
            Console.WriteLine("{0} {1} {2}", greeter.Greet("you"), ((INamed)greeter).Name, greeter.ToString());
        // expect: person greets you person Host
        // expect: chef greets you chef Chef
    }
}
