using System;

class Cell
{
    public int value;
    public Cell(int value) { this.value = value; }
}

struct Pair { public long number; public Cell cell; }
class Holder { public Pair pair; }

class Program
{
    static int Churn()
    {
        var garbage = new object[] { new int[3], new object() };
        GC.Collect(0);
        return garbage.Length;
    }

    static Holder holder = new Holder();
    static Pair[] pairs = new Pair[3];

    static void Store(ref Pair place, int value) { place = new Pair { cell = new Cell(value) }; }

    static void Main()
    {
        Console.WriteLine(pairs.Length);  // expect: 3
        GC.Collect();
        holder.pair = new Pair { cell = new Cell(1) };
        pairs[0] = new Pair { cell = new Cell(2) };
        Store(ref pairs[1], 3);
        Array.Copy(new[] { new Pair { cell = new Cell(4) } }, 0, pairs, 2, 1);
        Churn();
        Console.WriteLine("{0} {1} {2} {3}", holder.pair.cell.value, pairs[0].cell.value, pairs[1].cell.value,
                          pairs[2].cell.value);  // expect: 1 2 3 4
    }
}
