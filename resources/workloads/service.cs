// @title Service
// @caption A server to tune. Give it your program's allocation rate, live size and lifetimes, then size its heap.
// @position 6
// @chart heap
// @set heap=64m
//
// Each request makes messages, and most die at once. Some join a session and die later, and a few replace an
// entry of the cache, which is the live data that never shrinks.
using System;

class Message
{
    public byte[] body;
    public int sender;
}

class Program
{
    // @parameter allocation 1..100 Allocation rate (messages per request): How many messages, of about 250 bytes, a request makes for the same work.
    const int Allocation = 12;
    // @parameter live 1..512 Live size (MiB): About how much the cache holds.
    const int LiveMiB = 12;
    // @parameter survivors 0..100 Survivors (%): The share of messages that outlive their request.
    const int SurvivorPercent = 10;
    // @parameter lifetime 1..100000 Lifetime (requests): For how many requests such a message lives, on average.
    const int Lifetime = 4000;
    // @parameter churn 0..100 Cache churn (%): The share of requests that replace an entry of the cache.
    const int ChurnPercent = 60;
    // @parameter requests 1000..10000000 Requests: How long the run is.
    const int Requests = 300000;

    const int MessageSize = 250;
    const int WorkPerRequest = 350;

    static uint seed = 2024;

    static int Random(int bound)
    {
        seed = seed * 1664525 + 1013904223;
        return (int)((ulong)seed * (ulong)bound >> 32);
    }

    static Message Receive(int sender)
    {
        return new Message { body = new byte[16 + Random(352)], sender = sender };
    }

    static int Work(int state)
    {
        for (int step = 0; step < WorkPerRequest; step++)
            state = state * 31 + (state >> 7) + step;
        return state;
    }

    static void Main()
    {
        var cache = new Message[(LiveMiB << 20) / MessageSize];
        for (int entry = 0; entry < cache.Length; entry++)
            cache[entry] = Receive(entry);

        // A survivor takes a random place, so it lasts until as many more have come as there are places.
        var sessions = new Message[Math.Max(1, Lifetime * Allocation * SurvivorPercent / 100)];

        long received = 0;
        int digest = 0;
        for (int request = 0; request < Requests; request++)
        {
            for (int count = 0; count < Allocation; count++)
            {
                Message message = Receive(request);
                received += message.body.Length;
                if (Random(100) < SurvivorPercent)
                    sessions[Random(sessions.Length)] = message;
            }
            if (Random(100) < ChurnPercent)
                cache[Random(cache.Length)] = Receive(request);
            digest = Work(digest + cache[Random(cache.Length)].sender);
        }
        Console.WriteLine("Served " + Requests + " requests of " + received + " bytes; digest " + digest);
    }
}
