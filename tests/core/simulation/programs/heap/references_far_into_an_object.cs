using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

struct Block { public long a, b, c, d, e, f, g; public Cell cell; }
struct Wide { public Block a, b, c, d; }
class Huge { public Wide a, b, c; }

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static void Main()
    {
        var huge = new Huge();
        var wides = new Wide[2];
        huge.a.a.cell = new Cell(1);
        huge.c.d.cell = new Cell(2);
        wides[1].d.cell = new Cell(3);
        object box = huge.c;
        huge.c.d.cell = null;
        Churn();
        GC.Collect();
        Console.WriteLine("{0} {1} {2}", huge.a.a.cell.value, ((Wide)box).d.cell.value, wides[1].d.cell.value);
        // expect: 1 2 3
    }
}
