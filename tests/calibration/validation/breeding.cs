// A population in which each generation is made from the last, and a few champions are kept.
using System;

class Creature
{
    public int[] genes;
    public double[] scores;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Creature[] population = new Creature[15000];
    static Creature[] champions = new Creature[20000];

    static Creature Breed(Creature parent)
    {
        Creature child = new Creature();
        child.genes = new int[24 + Next(16)];
        child.scores = new double[3];
        child.genes[0] = parent == null ? 1 : parent.genes[0] + Next(3);
        return child;
    }

    static void Main()
    {
        for (int generation = 0; generation < 160; generation++)
        {
            Creature[] next = new Creature[population.Length];
            for (int i = 0; i < next.Length; i++)
                next[i] = Breed(population[Next(population.Length)]);
            for (int i = 0; i < 100; i++)
                champions[Next(champions.Length)] = next[i];
            population = next;
        }
        Console.WriteLine(population[0].genes[0]);
    }
}
