// Small structs behind generics and interfaces: the shortest way through a maze, with a heap of its own.
using System;

struct Point
{
    public Point(int x, int y) : this() { X = x; Y = y; }

    public int X { get; }
    public int Y { get; }

    public static Point operator +(Point a, Point b) => new Point(a.X + b.X, a.Y + b.Y);
}

struct Visit : IComparable<Visit>
{
    public Point Place;
    public int Cost;

    public int CompareTo(Visit other) => Cost.CompareTo(other.Cost);
}

interface ITerrain
{
    int Size { get; }
    int CostAt(Point place);
}

class Hills : ITerrain
{
    public int Size { get; set; }
    public int CostAt(Point place) => 1 + Math.Abs(place.X * 7 - place.Y * 3) % 9;
}

class Marsh : ITerrain
{
    public int Size { get; set; }
    public int CostAt(Point place) => 1 + ((place.X ^ place.Y) & 7);
}

class Heap<T> where T : IComparable<T>
{
    T[] items = new T[4];

    public int Count { get; private set; }

    static void Swap(ref T a, ref T b) { T held = a; a = b; b = held; }
    bool IsBefore(int a, int b) => items[a].CompareTo(items[b]) < 0;

    public void Add(T item)
    {
        if (Count == items.Length)
            Array.Resize(ref items, 2 * Count);
        items[Count] = item;
        for (int at = Count++; at > 0 && IsBefore(at, (at - 1) / 2); at = (at - 1) / 2)
            Swap(ref items[at], ref items[(at - 1) / 2]);
    }

    public T TakeLeast()
    {
        T least = items[0];
        items[0] = items[--Count];
        for (int at = 0, child = 1; child < Count; at = child, child = 2 * at + 1)
        {
            if (child + 1 < Count && IsBefore(child + 1, child))
                child++;
            if (!IsBefore(child, at))
                break;
            Swap(ref items[at], ref items[child]);
        }
        return least;
    }
}

static class Program
{
    static readonly Point[] Moves = { new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1) };

    static int Cross(ITerrain terrain)
    {
        var costs = new int[terrain.Size, terrain.Size];
        var open = new Heap<Visit>();
        open.Add(new Visit());
        while (open.Count > 0)
        {
            Visit visit = open.TakeLeast();
            foreach (Point move in Moves)
            {
                Point next = visit.Place + move;
                if (next.X < 0 || next.Y < 0 || next.X >= terrain.Size || next.Y >= terrain.Size || costs[next.X, next.Y] > 0)
                    continue;
                costs[next.X, next.Y] = visit.Cost + terrain.CostAt(next);
                open.Add(new Visit { Place = next, Cost = costs[next.X, next.Y] });
            }
        }
        return costs[terrain.Size - 1, terrain.Size - 1];
    }

    static void Main() => Console.WriteLine(Cross(new Hills { Size = 600 }) + Cross(new Marsh { Size = 600 }));
}
