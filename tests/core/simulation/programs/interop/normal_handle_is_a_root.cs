using System;
using System.Runtime.InteropServices;

class Program
{
    static void Main()
    {
        GCHandle strong = GCHandle.Alloc(new string('a', 3));
        GCHandle weak = GCHandle.Alloc(strong.Target, GCHandleType.Weak);
        GC.Collect();
        Console.WriteLine("{0} {1}", strong.Target, weak.Target);  // expect: aaa aaa
        strong.Target = new string('b', 2);
        GC.Collect();
        Console.WriteLine(strong.Target);  // expect: bb
        try { strong.AddrOfPinnedObject(); }
        catch (InvalidOperationException error) { Console.WriteLine(error.Message); }  // expect: Handle is not pinned.
        strong.Free();
        strong.Free();
        // expect exit: 1
        // expect error: Handle is not initialized.
    }
}
