using System;
using System.Collections;

class Bag : IEnumerable
{
    public string Text = "";
    public Bag Inner;
    public void Add(int n) { Text += n; }
    public void Add(string key, int n) { Text += key + n; }
    public int this[string key] { set { Text += key + "=" + value; } }
    public IEnumerator GetEnumerator() => ((IEnumerable)Text).GetEnumerator();
}

class Shelf { public Bag Bag { get; } = new Bag(); }
[Serializable] readonly struct Metres { public readonly int Value; public Metres(int value) { Value = value; } }

class Program
{
    [Obsolete("for the test")]
    static string Name(string name) => name ?? throw new ArgumentException("no name");

    static void Main()
    {
        Console.WriteLine(new Bag { 1, { "k", 2 }, 3 }.Text + " " + new Bag { ["a"] = 1, ["b"] = 2 }.Text + " " + new Shelf { Bag = { 4, 5 } }.Bag.Text);
        try
        {
            try { Name(null); }
            catch (ArgumentException e) when (e.Message == "other") { Console.WriteLine("wrong"); }
        }
        catch (InvalidOperationException) { Console.WriteLine("wrong"); }
        catch (Exception e) when (e.Message.Length > 2) { Console.WriteLine(e.Message); }
        Metres zero = default;
        Console.WriteLine(zero.Value);
        var person = new { Name = "Ada", zero.Value };
        Console.WriteLine(person + " " + person.Name + " " + person.Equals(new { Name = "Ada", Value = 0 }));
    }
}

// expect: 1k23 a=1b=2 45
// expect: no name
// expect: 0
// expect: { Name = Ada, Value = 0 } Ada True
