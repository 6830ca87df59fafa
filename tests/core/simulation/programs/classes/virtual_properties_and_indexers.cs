using System;

class Base
{
    public virtual int Size { get; set; }
    public virtual string this[int i] => "base" + i;
}

class Derived : Base
{
    public override int Size { set { base.Size = value * 2; } }
    public override string this[int i] => base[i + 1] + "!";
}

class Program
{
    static void Main()
    {
        Base x = new Derived();
        x.Size = 3;
        x.Size++;
        Console.WriteLine("{0} {1}", x.Size, x[0]);  // expect: 14 base1!
    }
}
