using System;
using System.Runtime.InteropServices;

class Program
{
    static void Main()
    {
        GCHandle first = GCHandle.Alloc(new byte[1], GCHandleType.Pinned);
        GCHandle copy = first;
        first.Free();
        GCHandle next = GCHandle.Alloc(new byte[2], GCHandleType.Pinned);
        copy.Free();
        // expect exit: 1
        // expect error: The handle has been freed already
    }
}
