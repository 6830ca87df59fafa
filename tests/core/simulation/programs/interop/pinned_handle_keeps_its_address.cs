using System;
using System.Runtime.InteropServices;

class Program
{
    static GCHandle PinNew(byte first)
    {
        return GCHandle.Alloc(new byte[] { first, 2, 3 }, GCHandleType.Pinned);
    }

    static void Main()
    {
        GCHandle handle = PinNew(7);
        IntPtr address = handle.AddrOfPinnedObject();
        for (int i = 0; i < 3; i++)
        {
            GC.KeepAlive(new object[10]);
            GC.Collect(i);
        }
        Console.WriteLine(handle.AddrOfPinnedObject() == address);  // expect: True
        Console.WriteLine(((byte[])handle.Target)[0]);  // expect: 7
        handle.Free();
        Console.WriteLine(handle.IsAllocated);  // expect: False
    }
}
