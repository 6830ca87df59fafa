// @title Native arrays
// @caption A copy costs by the byte and a pin does not. ART copies small arrays, and leaves large ones in place.
// @models ART's ScopedPrimitiveArrayBenchmark
// @position 4
// @chart native
// @set native-access=art
//
// Native code looks at both ends of an array and gives it back unchanged, for four types and three lengths.
using System;
using GcLab;

class Program
{
    // @parameter accesses 1..10000000 Accesses: How often each of the twelve arrays is lent to native code.
    const int Accesses = 200000;
    // @parameter long-length 1..1000000 Long length: The length of the longest arrays. The others have 16 and 256.
    const int LongLength = 8096;

    static long SumOfEnds(Array array)
    {
        NativeArray elements = NativeArray.Get(array);
        long sum = elements[0] + elements[elements.Length - 1];
        elements.Release(ReleaseMode.Abort);
        return sum;
    }

    static Array[] WithOnesAtTheEnds()
    {
        var arrays = new Array[12];
        int next = 0;
        foreach (int length in new[] { 16, 256, LongLength })
        {
            var bytes = new byte[length];
            var shorts = new short[length];
            var ints = new int[length];
            var longs = new long[length];
            longs[0] = ints[0] = shorts[0] = bytes[0] = 1;
            longs[length - 1] = ints[length - 1] = shorts[length - 1] = bytes[length - 1] = 1;
            arrays[next++] = bytes;
            arrays[next++] = shorts;
            arrays[next++] = ints;
            arrays[next++] = longs;
        }
        return arrays;
    }

    static void Main()
    {
        Array[] arrays = WithOnesAtTheEnds();
        long total = 0;
        for (int round = 0; round < Accesses; round++)
            foreach (Array array in arrays)
                total += SumOfEnds(array);
        Console.WriteLine("{0} accesses read a total of {1}", arrays.Length * (long)Accesses, total);
    }
}
