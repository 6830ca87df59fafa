// A trie of routes that are announced and withdrawn, and packets that are looked up in it.
using System;

class Fork
{
    public Fork[] ways = new Fork[4];
    public int hop;
}

class Packet
{
    public int address;
    public byte[] payload;
}

class Program
{
    static long state = 2027;

    static int Pick(int bound)
    {
        state = (state * 16807) % 2147483647;
        return (int)(state % bound);
    }

    static Fork root = new Fork();
    static Packet[] line = new Packet[3000];

    static Fork Descend(int address, int levels)
    {
        Fork fork = root;
        for (int level = 0; level < levels; level++)
        {
            int way = (address >> (2 * level)) & 3;
            if (fork.ways[way] == null)
                fork.ways[way] = new Fork();
            fork = fork.ways[way];
        }
        return fork;
    }

    static void Main()
    {
        long total = 0;
        for (int i = 0; i < 2000000; i++)
        {
            Packet packet = new Packet();
            packet.address = Pick(1 << 20);
            packet.payload = new byte[40 + Pick(500)];
            line[i % line.Length] = packet;
            total += Descend(packet.address, 4).hop;
            if (i % 12 == 0)
                Descend(packet.address, 10).hop = i;
            if (i % 600 == 0)
                Descend(packet.address, 3).ways[Pick(4)] = null;
        }
        Console.WriteLine(total + line[0].payload.Length);
    }
}
