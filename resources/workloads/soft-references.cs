// @title Soft references
// @caption Half a million soft references hold on to their objects. Under G1 memory runs out, and they are cleared.
// @models HotSpot's TestPrintReferences
// @position 3
// @chart references
// @set collector=g1
// @set heap=32m
//
// The references and their referents together just fail to fit in G1's regions. While memory is free the policy
// keeps every referent, so there is little to process. Then one pause has hundreds of thousands to clear.
using System;
using GcLab;

class Program
{
    // @parameter references 1000..4000000 References: How many soft references the array holds.
    const int References = 524288;

    static void Main()
    {
        var held = new SoftReference[References];
        int made = Fill(held);

        int cleared = 0;
        for (int i = 0; i < made; i++)
            if (held[i].IsCleared)
                cleared++;
        if (made < References)
        {
            held = null;
            Console.WriteLine("Memory ran out, with every referent gone: the references alone do not fit.");
        }
        Console.WriteLine("{0:N0} of {1:N0} soft references were cleared.", cleared, made);
    }

    // Gives how many there was room for. A semispace collector can use only half of the heap.
    static int Fill(SoftReference[] held)
    {
        int made = 0;
        try
        {
            for (; made < held.Length; made++)
                held[made] = new SoftReference(new object());
        }
        catch (OutOfMemoryException)
        {
        }
        return made;
    }
}
