using System;

class Cell
{
    public int value;
    public Cell next;
    public Cell(int value) { this.value = value; }
}

class Program
{
    static void Main()
    {
        int[] a = { 0, 0, 0 }, first = a;
        int i = 0;
        a[i] = i = 2;
        a[i--] = i;
        Console.WriteLine(string.Join(" ", a));  // expect: 2 0 1
        a[1] = (a = new int[3]).Length;
        Console.WriteLine("{0} {1}", first[1], a[1]);  // expect: 3 0
        Cell cell = new Cell(1), old = cell;
        cell.next = cell = new Cell(2);
        Console.WriteLine("{0} {1}", old.next.value, cell.next == null);  // expect: 2 True
    }
}
