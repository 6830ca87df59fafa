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
        for (int i = 0; i < 2; i++)
        {
            {
                long number = 0x1234567812345678 + i;
                Churn();
                Console.WriteLine(number);
            }
            {
                var cell = new Cell(i);
                Churn();
                Console.WriteLine(cell.value);
            }
        }
        // expect: 1311768465173141112
        // expect: 0
        // expect: 1311768465173141113
        // expect: 1
    }
}
