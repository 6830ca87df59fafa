// Searches of a game tree, each of which keeps a frontier of positions that know their parents.
using System;

class Position
{
    public Position parent;
    public byte[] board;
    public int score;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Position[] frontier = new Position[3000];
    static Position[] solved = new Position[2000];

    static Position Move(Position parent)
    {
        Position position = new Position();
        position.parent = parent;
        position.board = new byte[64];
        position.score = Next(1000);
        return position;
    }

    static void Main()
    {
        for (int game = 0; game < 30; game++)
        {
            for (int i = 0; i < frontier.Length; i++)
                frontier[i] = Move(null);
            for (int step = 20000 + Next(200000); step > 0; step--)
            {
                Position position = Move(frontier[Next(frontier.Length)]);
                if (position.score > 400)
                    frontier[Next(frontier.Length)] = position;
            }
            for (int i = 0; i < 50; i++)
                solved[Next(solved.Length)] = frontier[i];
        }
        Console.WriteLine(frontier[0].score);
    }
}
