// @title Request server
// @caption A young pause copies the requests that are in flight, so its length follows their number, not the garbage.
// @position 9
// @chart pauses
// @set young=4m
//
// Each request is parsed, waits in a queue as if for a database, and is answered. The load rises and falls twice.
using System;
using System.Collections.Generic;
using System.Text;

class Request
{
    public string Path;
    public readonly Dictionary<string, string> Headers = new Dictionary<string, string>();
    public byte[] Body;
}

class Program
{
    // @parameter in-flight 1..20000 In flight: How many requests wait at once, at the peak of the load.
    const int PeakInFlight = 400;
    // @parameter body-bytes 0..7000 Body size (bytes): The bytes that a request carries.
    const int BodyBytes = 1000;
    // @parameter requests 1000..2000000 Requests: How long the run is.
    const int Requests = 100000;

    static Request Parse(string text)
    {
        string[] lines = text.Split('\n');
        var request = new Request { Path = lines[0].Split(' ')[1], Body = new byte[BodyBytes] };
        for (int i = 1; i < lines.Length; i++)
        {
            int colon = lines[i].IndexOf(':');
            request.Headers[lines[i].Substring(0, colon)] = lines[i].Substring(colon + 2);
        }
        return request;
    }

    static string Answer(Request request) =>
        new StringBuilder("200 OK\n").Append(request.Path).Append(" for ").Append(request.Headers["User"]).ToString();

    static void Main()
    {
        var waiting = new Queue<Request>();
        long sent = 0;
        for (int i = 0; i < Requests; i++)
        {
            waiting.Enqueue(Parse($"GET /orders/{i} HTTP/1.1\nHost: shop\nAccept: text/plain\nUser: u{i % 977}"));
            double load = (1 - Math.Cos(4 * Math.PI * i / Requests)) / 2;
            while (waiting.Count > load * PeakInFlight)
                sent += Answer(waiting.Dequeue()).Length;
        }
        Console.WriteLine($"{sent} characters sent");
    }
}
