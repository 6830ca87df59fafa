// @title Kept in format 1
using System;

class Program {
    // @parameter rounds 1..1000 Rounds: How many large arrays to make.
    const int Rounds = 30;

    static void Main() {
        var kept = new object[8];
        for (int round = 0; round < Rounds; round++) {
            kept[round % 4] = new byte[600000];
            kept[4 + round % 4] = new WeakReference(new int[round]);
            for (int i = 0; i < 2000; i++)
                kept[7] = new long[i % 50];
        }
        GC.Collect();
        Console.WriteLine("done");
    }
}
