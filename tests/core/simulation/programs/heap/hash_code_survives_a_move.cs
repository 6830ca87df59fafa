using System;

class Cell
{
    public int value;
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

    static void Main()
    {
        object[] objects = { new object(), new int[3], new Cell(1) };
        var hashes = new int[3];
        for (int i = 0; i < 3; i++)
            hashes[i] = objects[i].GetHashCode();
        Churn();
        GC.Collect();
        for (int i = 0; i < 3; i++)
            Console.WriteLine(hashes[i] == objects[i].GetHashCode());
        // expect: True
        // expect: True
        // expect: True
    }
}
