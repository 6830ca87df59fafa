// @title Four kinds of reference
// @caption Soft, weak, final and phantom references die side by side, so every reference phase has work to do.
// @chart references
// @set collector=g1
// @set heap=64m
// @set soft-ms-per-mb=0
// @set ref-scheme=four-phase
//
// A server opens sessions and soon forgets most of them. A session's picture is cached softly, its listing is
// weak, its file has a destructor, and its buffer is given back when a phantom reference says that it is gone.
// With soft-ms-per-mb=0 a picture lasts for one collection after its last use.
using System;
using GcLab;

class File
{
    public static int closed;

    readonly byte[] unwritten = new byte[48];

    ~File() { closed++; }
}

class Session
{
    public readonly File file = new File();
    public readonly byte[] buffer = new byte[64];
}

// What the server still knows of a session that it may have forgotten.
class Record
{
    public SoftReference picture;
    public WeakReference listing;
    public PhantomReference buffer;
}

class Program
{
    // @parameter sessions 1000..2000000 Sessions: How many sessions the server opens.
    const int Sessions = 300000;
    // @parameter records 100..100000 Records: How many of the latest sessions it keeps references to.
    const int Records = 12000;
    const int Open = 1500;

    static void Main()
    {
        var random = new Random(1);
        var open = new Session[Open];
        var records = new Record[Records];
        var goneBuffers = new ReferenceQueue();
        int hits = 0, returned = 0;

        for (int i = 0; i < Sessions; i++)
        {
            var session = new Session();
            open[i % Open] = session;
            records[i % Records] = new Record
            {
                picture = new SoftReference(new byte[96]),
                listing = new WeakReference(session),
                buffer = new PhantomReference(session.buffer, goneBuffers)
            };

            if (i % 4 == 0 && records[random.Next(Records)]?.picture.Target != null)
                hits++;
            while (goneBuffers.Poll() != null)
                returned++;
            GC.KeepAlive(new byte[600]);  // The request itself.
            if (i % 50000 == 49999)  // Only a full collection looks at the references that have grown old.
                GC.Collect();
        }

        int listed = 0;
        foreach (Record record in records)
            if (record != null && record.listing.IsAlive)
                listed++;
        GC.WaitForPendingFinalizers();
        Console.WriteLine("{0:N0} pictures were found in the cache, and {1:N0} sessions are still listed.", hits, listed);
        Console.WriteLine("{0:N0} files were closed, and {1:N0} buffers were given back.", File.closed, returned);
        GC.KeepAlive(open);
    }
}
