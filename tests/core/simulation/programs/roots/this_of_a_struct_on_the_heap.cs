using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

interface IFill { int Fill(); }

struct Slot : IFill
{
    public Cell cell;

    public int Fill()
    {
        Program.Churn();
        cell = new Cell(7);
        Program.Churn();
        return cell.value;
    }
}

class Holder { public long padding; public Slot slot; }

class Program
{
    public static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3}", new Holder().slot.Fill(), (new Slot[3])[2].Fill(),
                          ((IFill)new Slot()).Fill(), new Slot().Fill());  // expect: 7 7 7 7
    }
}
