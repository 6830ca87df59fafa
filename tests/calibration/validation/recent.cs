// A cache that evicts the entry used least recently: a hash table over a doubly linked list.
using System;

class Entry
{
    public int key;
    public byte[] value;
    public Entry older, newer;
}

class Program
{
    static long seed = 7;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Entry[] byKey = new Entry[120000];
    static Entry ends = new Entry();
    static int size;
    static byte[] reply;

    static void Unlink(Entry entry)
    {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
    }

    static void Main()
    {
        ends.older = ends;
        ends.newer = ends;
        long total = 0;
        for (int i = 0; i < 2000000; i++)
        {
            int key = Random(10) < 8 ? Random(8000) : Random(byKey.Length);
            Entry entry = byKey[key];
            if (entry != null)
                Unlink(entry);
            else
            {
                entry = new Entry();
                entry.key = key;
                entry.value = new byte[64 + key % 300];
                byKey[key] = entry;
                size++;
            }
            entry.older = ends.older;
            entry.newer = ends;
            ends.older.newer = entry;
            ends.older = entry;
            if (size > 30000)
            {
                byKey[ends.newer.key] = null;
                Unlink(ends.newer);
                size--;
            }
            reply = new byte[entry.value.Length + 100];
            total += reply.Length;
        }
        Console.WriteLine(total);
    }
}
