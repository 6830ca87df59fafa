using System;

struct Vector
{
    public double X { get; set; }
    public double Y { get; set; }
    public static Vector operator +(Vector a, Vector b) => new Vector { X = a.X + b.X, Y = a.Y + b.Y };
}

class Program
{
    static void Main()
    {
        var path = new Vector[2];
        path[0].X = 1.5;
        path[0].Y++;
        path[1] += path[0] + path[0];
        Vector chosen = path[1].X > 0 ? path[1] : path[0];
        chosen.X *= 2;
        Console.WriteLine("{0} {1} {2}", path[1].X, path[1].Y, chosen.X);  // expect: 3 2 6
    }
}
