using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

struct Inner { public byte tag; public Cell cell; }
struct Outer { public long before; public Inner inner; public string text; }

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
        Outer outer = new Outer();
        outer.inner.cell = new Cell(1);
        Churn();
        outer.text = new string('t', 2);
        Outer copy = outer;
        outer.inner.cell = new Cell(2);
        Churn();
        Console.WriteLine("{0} {1} {2}", outer.inner.cell.value, copy.inner.cell.value, copy.text);  // expect: 2 1 tt
    }
}
