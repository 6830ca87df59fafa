using System;

abstract class Shape
{
    public abstract double Area { get; }
    protected abstract string Kind();
    public override string ToString() => Kind() + " " + Area;
}

class Square : Shape
{
    public override double Area => 4;
    protected override string Kind() => "square";
}

class Program
{
    static void Main()
    {
        Shape shape = new Square();
        Console.WriteLine(shape);  // expect: square 4
    }
}
