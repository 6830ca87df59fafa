using System;

class Cell
{
    public int value;
    public Cell next;
    public Cell(int value) { this.value = value; }
}

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static Cell shared;

    static void Fill(out Cell place, int value)
    {
        Churn();
        place = new Cell(value);
        Churn();
        place.value++;
    }

    static void Forward(ref Cell place, int gap) { Fill(out place, gap); }

    static void Main()
    {
        Cell owner = new Cell(0), local;
        var cells = new Cell[2];
        Fill(out owner.next, 10);
        Fill(out cells[1], 20);
        Fill(out shared, 30);
        Fill(out local, 40);
        Forward(ref owner.next.next, Churn());
        GC.Collect();
        Console.WriteLine("{0} {1} {2} {3} {4}", owner.next.value, cells[1].value, shared.value, local.value,
                          owner.next.next.value);  // expect: 11 21 31 41 3
    }
}
