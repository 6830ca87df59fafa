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
        for (int i = 0; i < 4; i++)
        {
            Cell cell;
            Churn();
            if (i % 2 == 0)
            {
                cell = new Cell(i);
                Churn();
                Console.WriteLine(cell.value);
            }
            Churn();
        }
        // expect: 0
        // expect: 2
    }
}
