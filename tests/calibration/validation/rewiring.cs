// An old graph whose vertices keep getting new edge lists, so that old objects point at young ones all over.
using System;

class Vertex
{
    public int rank;
    public Vertex[] edges;
}

class Program
{
    static long seed = 40;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Vertex[] graph = new Vertex[90000];
    static int[] scratch;

    static void Rewire(Vertex vertex)
    {
        vertex.edges = new Vertex[2 + Random(6)];
        for (int i = 0; i < vertex.edges.Length; i++)
            vertex.edges[i] = graph[Random(graph.Length)];
    }

    static void Main()
    {
        for (int i = 0; i < graph.Length; i++)
            graph[i] = new Vertex();
        for (int i = 0; i < graph.Length; i++)
            Rewire(graph[i]);
        long total = 0;
        for (int step = 0; step < 3000000; step++)
        {
            Vertex vertex = graph[Random(graph.Length)];
            scratch = new int[30 + 4 * vertex.edges.Length];
            total += scratch.Length;
            if (step % 6 == 0)
                Rewire(vertex);
        }
        Console.WriteLine(total);
    }
}
