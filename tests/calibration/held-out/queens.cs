// A search that conses a list for each partial placement, and keeps a sample of its answers.
using System;

class Placement
{
    public int column;
    public Placement earlier;
    public int[] attacked;
}

class Program
{
    static long state = 2027;

    static int Pick(int bound)
    {
        state = (state * 16807) % 2147483647;
        return (int)(state % bound);
    }

    static Placement[] answers = new Placement[6000];
    static long found;

    static void Extend(Placement partial, int row, int size)
    {
        if (row == size)
        {
            answers[Pick(answers.Length)] = partial;
            found++;
            return;
        }
        for (int column = 0; column < size; column++)
        {
            if ((partial.attacked[row] >> column & 1) != 0)
                continue;
            Placement next = new Placement();
            next.column = column;
            next.earlier = partial;
            next.attacked = new int[4 * size];
            for (int below = row + 1; below < size; below++)
            {
                int bit = 1 << column, away = below - row;
                next.attacked[below] = partial.attacked[below] | bit | bit << away | bit >> away;
            }
            Extend(next, row + 1, size);
        }
    }

    static void Main()
    {
        for (int round = 0; round < 3; round++)
        {
            Placement empty = new Placement();
            empty.attacked = new int[12];
            Extend(empty, 0, 12);
        }
        Console.WriteLine(found);
    }
}
