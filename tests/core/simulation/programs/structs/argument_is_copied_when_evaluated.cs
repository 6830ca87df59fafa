using System;

struct Point { public long x, y; }

class Program
{
    static Point shared;

    static int Change(ref Point p) { p.x++; return 0; }
    static long First(Point p, int ignored) => p.x;
    static long Later(Point p) { shared.x = 99; return p.x; }

    static void Main()
    {
        Point local = new Point();
        Console.WriteLine("{0} {1} {2}", First(local, Change(ref local)), First(shared, Change(ref shared)),
                          Later(shared));  // expect: 0 0 1
    }
}
