using System;

interface IShape { }
class Shape : IShape { }
class Circle : Shape { }
struct Dot : IShape { }

class Program
{
    static void Main()
    {
        foreach (object o in new object[] { new Shape(), new Circle(), new Dot(), "text", 1, new Circle[0], null })
            Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", o is Shape, o is Circle, o is IShape, o is ValueType,
                              o is Shape[], o is Array, (o as IShape) != null);
        // expect: True False True False False False True
        // expect: True True True False False False True
        // expect: False False True True False False True
        // expect: False False False False False False False
        // expect: False False False True False False False
        // expect: False False False False True True False
        // expect: False False False False False False False
    }
}
