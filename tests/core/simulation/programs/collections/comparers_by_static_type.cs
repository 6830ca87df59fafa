// The default equality and order go by the element type, and not by what a subclass adds to it.
using System;
using System.Collections.Generic;

class Shape { }

class Circle : Shape, IEquatable<Shape>, IComparable<Shape>
{
    public bool Equals(Shape other) => true;
    public int CompareTo(Shape other) => 7;
}

class Program
{
    static void Main()
    {
        Shape one = new Circle(), other = new Circle();
        Console.WriteLine(EqualityComparer<Shape>.Default.Equals(one, other));  // expect: False
        Console.WriteLine(new List<Shape> { one, other }.IndexOf(other));  // expect: 1
        Console.WriteLine(Comparer<Circle>.Default.Compare(new Circle(), new Circle()));  // expect: 7
        try { Comparer<Shape>.Default.Compare(one, other); }
        catch (ArgumentException) { Console.WriteLine("no order"); }  // expect: no order
    }
}
