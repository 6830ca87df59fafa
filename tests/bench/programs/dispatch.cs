// Virtual calls, interface calls and type tests.
using System;
using System.Collections.Generic;

interface IScalable { void Scale(int percent); }

abstract class Shape
{
    public abstract long Area { get; }
    public virtual int Corners() => 0;
}

class Circle : Shape, IScalable
{
    int radius = 10;

    public override long Area => 3L * radius * radius;
    public void Scale(int percent) => radius = radius * percent / 100 % 1000 + 1;
}

class Rectangle : Shape, IScalable
{
    protected int width = 4, height = 9;

    public override long Area => (long)width * height;
    public override int Corners() => 4;
    public void Scale(int percent) => width = width * percent / 100 % 1000 + 1;
}

class Triangle : Rectangle
{
    public override long Area => base.Area / 2;
    public override int Corners() => 3;
}

class Program
{
    static void Main()
    {
        var shapes = new List<Shape>();
        for (int i = 0; i < 1000; i++)
            shapes.Add(i % 3 == 0 ? new Circle() : i % 5 == 0 ? new Triangle() : (Shape)new Rectangle());
        long total = 0;
        for (int round = 0; round < 3000; round++)
        {
            foreach (Shape shape in shapes)
            {
                if (shape is IScalable scalable)
                    scalable.Scale(90 + round % 30);
                total += shape.Area + shape.Corners();
            }
        }
        Console.WriteLine(total);
    }
}
