using System;

class Table
{
    int[] cells = new int[4];
    public int this[int row, int column]
    {
        get { return cells[row * 2 + column]; }
        set { cells[row * 2 + column] = value; }
    }
    public int this[string name] => cells[name.Length];
}

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static void Main()
    {
        var table = new Table();
        table[1, 0] = 5;
        table[Say(1), Say(0)] *= 3;
        table[1, 0]++;
        Console.WriteLine(table["ab"]);  // expect: 1 0 16
    }
}
