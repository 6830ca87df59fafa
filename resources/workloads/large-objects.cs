// @title Large objects
// @caption These buffers die at once, but are too large for the nursery, so only full collections free them.
// @position 12
// @chart heap
//
// Under SGen an object is large from 8,000 bytes. Each full collection must also mark the index, which never changes.
using System;
using System.Collections.Generic;

class Program
{
    // @parameter buffer-size 1..4096 Buffer size (KiB): Up to 7, a buffer is an ordinary young object under SGen.
    const int BufferKiB = 64;
    // @parameter reused 0..100 Reused (%): The share of transfers that take a buffer from a pool.
    const int ReusedPercent = 0;
    // @parameter index 0..2000000 Index entries: Small objects that stay alive.
    const int IndexEntries = 100000;
    // @parameter traffic 1..20000 Traffic (MiB): How much passes through the buffers.
    const int TrafficMiB = 300;

    static void Main()
    {
        var index = new LinkedList<int>();
        for (int i = 0; i < IndexEntries; i++)
            index.AddLast(i);

        var pooled = new byte[BufferKiB * 1024];
        long checksum = 0;
        for (long transfer = 0; transfer < TrafficMiB * 1024L / BufferKiB; transfer++)
        {
            byte[] buffer = transfer % 100 < ReusedPercent ? pooled : new byte[BufferKiB * 1024];
            for (int at = 0; at < buffer.Length; at += 256)
                checksum += buffer[at] = (byte)(transfer + at / 256);
        }
        Console.WriteLine($"checksum {checksum}, {index.Count} entries");
    }
}
