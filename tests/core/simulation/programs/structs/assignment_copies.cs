using System;

struct Point { public int x, y; }

class Program
{
    static Point Moved(Point p) { p.x += 100; return p; }

    static void Main()
    {
        Point a;
        a.x = 1;
        a.y = 2;
        Point b = a;
        b.y = 20;
        Point c = Moved(a);
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", a.x, a.y, b.y, c.x, Moved(Moved(b)).x, default(Point).y);
        // expect: 1 2 20 101 201 0
    }
}
