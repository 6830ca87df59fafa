using System;

class Program
{
    static void Main()
    {
        int[][] triangle = new int[4][];
        for (int row = 0; row < triangle.Length; row++)
        {
            triangle[row] = new int[row + 1];
            for (int i = 0; i <= row; i++)
                triangle[row][i] = i == 0 || i == row ? 1 : triangle[row - 1][i - 1] + triangle[row - 1][i];
        }
        Console.WriteLine(string.Join(" ", triangle[3]));  // expect: 1 3 3 1
        int[][,] mixed = { new int[1, 2], null };
        Console.WriteLine("{0} {1} {2}", mixed[0].Length, mixed, triangle);
        // expect: 2 System.Int32[,][] System.Int32[][]
    }
}
