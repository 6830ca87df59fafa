// @title Descriptors
// @caption One type for each way in which SGen describes where an object's references are.
// @models Mono's sgen-descriptors
// @position 2
// @chart types
//
// Every kind of object hides a numbered token behind its last reference. The tokens are added up after many
// collections have moved them, so a descriptor that missed a word would change the total.
using System;

// Structs, as building blocks.
struct Numbers8 { public long a, b, c, d, e, f, g, h; }
struct Numbers64 { public Numbers8 a, b, c, d, e, f, g, h; }
struct Kilobyte { public Numbers64 low, high; }
struct References8 { public object a, b, c, d, e, f, g, last; }
struct KeyAndValue { public long key; public object value; }
struct WideRow { public object first; public Numbers64 numbers; public object last; }

// No references: only the size matters.
class PointerFreeToken { public long number; }
class HugePointerFree { public Kilobyte a, b, c, d, e, f, g, h; }

// References within the first 63 words: one bit for each word.
class BitmapPair { public object first, last; }
class BitmapScattered { public KeyAndValue a, b, c, d, e, last; }

// Too far for the bitmap, but side by side: a start and a count.
class RunOf64References { public References8 a, b, c, d, e, f, g, last; }

// Too far, and with gaps: a longer bitmap in a side table.
class ComplexScattered { public KeyAndValue first; public WideRow row; }

class Crate
{
    public Crate previous;
    public string label;
    public int[] pointerFreeVector;
    public object[] vectorOfReferences;
    public object[,] gridOfReferences;
    public KeyAndValue[] vectorWithBitmap;
    public BitmapPair pair;
    public BitmapScattered scattered;
    public RunOf64References run;
    public ComplexScattered complex;
    public WideRow[] complexArray;
    public Kilobyte[] complexPointerFreeArray;
    public HugePointerFree huge;
}

class Program
{
    // @parameter crates 100..400000 Crates: How many sets of objects a batch keeps alive until it ends.
    const int Crates = 30000;
    // @parameter batches 1..500 Batches: How many batches are packed, checked and dropped.
    const int Batches = 40;

    static long tokensMade;

    static object Token()
    {
        PointerFreeToken token = new PointerFreeToken();
        token.number = ++tokensMade;
        return token;
    }

    static long NumberOf(object token)
    {
        return ((PointerFreeToken)token).number;
    }

    static Crate Pack(int number, Crate previous)
    {
        Crate crate = new Crate();
        crate.previous = previous;
        crate.label = new string('x', number % 12 + 1);
        crate.pointerFreeVector = new int[number % 16];
        crate.vectorOfReferences = new object[5];
        crate.vectorOfReferences[4] = Token();
        crate.gridOfReferences = new object[2, 2];
        crate.gridOfReferences[1, 1] = Token();
        crate.vectorWithBitmap = new KeyAndValue[3];
        crate.vectorWithBitmap[2].value = Token();
        crate.pair = new BitmapPair();
        crate.pair.last = Token();
        crate.scattered = new BitmapScattered();
        crate.scattered.last.value = Token();
        if (number % 4 == 0)
            PackBulkyKinds(crate);
        if (number % 50 == 0)
            crate.complexPointerFreeArray = new Kilobyte[2];
        if (number % 200 == 0)
            crate.huge = new HugePointerFree();
        return crate;
    }

    static void PackBulkyKinds(Crate crate)
    {
        crate.run = new RunOf64References();
        crate.run.last.last = Token();
        crate.complex = new ComplexScattered();
        crate.complex.row.last = Token();
        crate.complexArray = new WideRow[2];
        crate.complexArray[1].last = Token();
    }

    static long Unpack(Crate crate)
    {
        long sum = NumberOf(crate.vectorOfReferences[4]) + NumberOf(crate.gridOfReferences[1, 1])
                 + NumberOf(crate.vectorWithBitmap[2].value) + NumberOf(crate.pair.last)
                 + NumberOf(crate.scattered.last.value);
        if (crate.run != null)
            sum += NumberOf(crate.run.last.last) + NumberOf(crate.complex.row.last)
                 + NumberOf(crate.complexArray[1].last);
        return sum;
    }

    static long RunBatch()
    {
        Crate crate = null;
        for (int number = 0; number < Crates; number++)
            crate = Pack(number, crate);
        long sum = 0;
        for (; crate != null; crate = crate.previous)
            sum += Unpack(crate);
        return sum;
    }

    static void Main()
    {
        long sum = 0;
        for (int batch = 1; batch <= Batches; batch++)
        {
            sum += RunBatch();
            if (batch % 10 == 0)
                Console.WriteLine("Batch {0}: {1} tokens so far", batch, tokensMade);
        }
        bool intact = 2 * sum == tokensMade * (tokensMade + 1);
        Console.WriteLine(intact ? "Every token was found." : "Some tokens were lost!");
    }
}
