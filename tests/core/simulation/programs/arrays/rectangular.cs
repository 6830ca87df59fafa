using System;

class Program
{
    static void Main()
    {
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        grid[1, 2] *= 10;
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", grid[1, 2], grid.Length, grid.Rank, grid.GetLength(1),
                          grid.GetUpperBound(0), grid.GetLowerBound(1));  // expect: 60 6 2 3 1 0
        var cube = new string[2, 3, 4];
        cube[1, 2, 3] = "corner";
        Console.WriteLine("{0} {1} {2} {3} {4}", cube[1, 2, 3], cube[0, 2, 3] == null, cube.Length, cube,
                          new byte[0, 5].GetLength(1));  // expect: corner True 24 System.String[,,] 5
        try { grid[0, 3] = 1; }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: IndexOutOfRangeException
        try { grid[1, -1] = 1; }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: IndexOutOfRangeException
        try { grid.GetLength(2); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: IndexOutOfRangeException
    }
}
