// @title Pinned buffers
// @caption Buffers stay pinned while collections fall due. Try each collector: they pay for it in different ways.
// @chart pins
// @set heap=48m
// @set young=4m
//
// A server pins a batch of buffers for a slow device, goes on making garbage, and then frees them all.
using System;
using System.Runtime.InteropServices;

class Request
{
    public byte[] body;
}

class Program
{
    // @parameter buffers 0..2000 Buffers: How many buffers each batch pins.
    const int Buffers = 40;
    // @parameter hold 0..1000000 Hold: How many requests are served while a whole batch is pinned.
    const int Hold = 80000;
    // @parameter batches 1..1000 Batches: How many batches there are.
    const int Batches = 50;

    static readonly Request[] recent = new Request[1000];
    static int served;

    static void Serve(int requests)
    {
        for (int i = 0; i < requests; i++, served++)
        {
            var request = new Request { body = new byte[40 + served % 120] };
            if (served % 16 == 0)
                recent[served / 16 % recent.Length] = request;
        }
    }

    static void Main()
    {
        var handles = new GCHandle[Buffers];
        var addresses = new IntPtr[Buffers];
        int moved = 0;
        for (int batch = 0; batch < Batches; batch++)
        {
            for (int i = 0; i < Buffers; i++)
            {
                handles[i] = GCHandle.Alloc(new byte[4096], GCHandleType.Pinned);
                addresses[i] = handles[i].AddrOfPinnedObject();
                Serve(20000 / (Buffers + 1));
            }
            Serve(Hold);
            for (int i = 0; i < Buffers; i++)
            {
                if (handles[i].AddrOfPinnedObject() != addresses[i])
                    moved++;
                handles[i].Free();
            }
            Serve(100000);
        }
        Console.WriteLine("{0} requests served; {1} of {2} pinned buffers moved", served, moved, Buffers * Batches);
    }
}
