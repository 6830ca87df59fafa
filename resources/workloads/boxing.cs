// @title Boxing
// @caption Three ways to box without writing a cast. Set Mended to 1, and the same work makes almost no garbage.
// @position 11
// @chart types
// @set young=4m
using System;
using System.Collections;
using System.Collections.Generic;

// A dictionary can compare these only through Equals(object).
struct Cell
{
    public int X, Y;

    public override bool Equals(object obj) => obj is Cell other && X == other.X && Y == other.Y;
    public override int GetHashCode() => X * 31 + Y;
}

class CellComparer : IEqualityComparer<Cell>
{
    public bool Equals(Cell a, Cell b) => a.X == b.X && a.Y == b.Y;
    public int GetHashCode(Cell cell) => cell.GetHashCode();
}

class Program
{
    // @parameter mended 0..1 Mended: 1 uses List<int>, a comparer for the keys, and foreach on the list's own type.
    const int Mended = 0;
    // @parameter rounds 100..2000000 Rounds: How long the run is.
    const int Rounds = 300000;
    const int Batch = 8;

    static readonly ArrayList objects = new ArrayList();
    static readonly List<int> numbers = new List<int>();

    // Each number becomes an object, and so does the list's enumerator when an interface returns it.
    static int SumBoxed(int first)
    {
        objects.Clear();
        for (int i = 0; i < Batch; i++)
            objects.Add(first + i);
        numbers.Clear();
        for (int i = 0; i < Batch; i++)
            numbers.Add((int)objects[i]);
        IEnumerable<int> sequence = numbers;
        int sum = 0;
        foreach (int number in sequence)
            sum += number;
        return sum;
    }

    static int SumUnboxed(int first)
    {
        numbers.Clear();
        for (int i = 0; i < Batch; i++)
            numbers.Add(first + i);
        int sum = 0;
        foreach (int number in numbers)
            sum += number;
        return sum;
    }

    static void Main()
    {
        var totals = new Dictionary<Cell, long>(Mended == 1 ? new CellComparer() : null);
        for (int round = 0; round < Rounds; round++)
        {
            var cell = new Cell { X = round % 10, Y = round % 7 };
            totals.TryGetValue(cell, out long total);
            totals[cell] = total + (Mended == 1 ? SumUnboxed(round) : SumBoxed(round));
        }
        Console.WriteLine($"{totals.Count} cells; the first has {totals[new Cell()]}");
    }
}
