using System;

struct Point { public short x, y; }
struct Line { public byte colour; public Point from, to; }
class Drawing { public Line line; }

class Program
{
    static void Main()
    {
        var drawing = new Drawing();
        drawing.line.to.y = 4;
        drawing.line.from = drawing.line.to;
        Line copy = drawing.line;
        copy.from.y++;
        drawing.line.to.x = -1;
        Console.WriteLine("{0} {1} {2} {3} {4}", drawing.line.from.y, copy.from.y, copy.to.x, drawing.line.to.x,
                          copy.colour);  // expect: 4 5 0 -1 0
    }
}
