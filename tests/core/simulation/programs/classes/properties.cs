using System;

class Gauge
{
    int level;
    public int Level
    {
        get { Console.Write("get "); return level; }
        set { Console.Write("set "); level = Math.Min(value, 10); }
    }
    public string Unit { get; set; } = "bar";
    public int Serial { get; }
    public static int Made { get; private set; }
    public Gauge() { Serial = ++Made; }
}

class Program
{
    static void Main()
    {
        var gauge = new Gauge();
        Console.WriteLine(gauge.Level = 50);  // expect: set 50
        Console.WriteLine(gauge.Level--);  // expect: get set 10
        Console.WriteLine(gauge.Level += 5);  // expect: get set 14
        gauge.Unit += "s";
        Console.WriteLine("{0} {1} {2}", gauge.Unit, new Gauge().Serial, Gauge.Made);  // expect: bars 2 2
    }
}
