// @title Node counts
// @caption 6 + 7 is one Add and two Literals, however often it runs. Disable or reset the counter as it goes.
// @models Truffle's NodeExecCounterTest
// @position 5
// @chart nodes
//
// A counter sees the nodes as they are written, although the compiler has folded 6 + 7 to 13.
using System;
using GcLab;

class Cell
{
    public int value;
    public Cell next;
}

class Program
{
    // @parameter calls 1..1000000 Calls: How often 6 + 7 runs under the counter, after its first time.
    const int Calls = 99;
    // @parameter lists 0..1000000 Lists: How many lists are then built and added up, for the window to count.
    const int Lists = 200000;

    static int Thirteen() => 6 + 7;

    static Cell Build(int length)
    {
        if (length == 0)
            return null;
        return new Cell { value = length % 2 == 0 ? Thirteen() : length, next = Build(length - 1) };
    }

    static int Sum(Cell list)
    {
        int sum = 0;
        for (; list != null; list = list.next)
            sum += list.value;
        return sum;
    }

    static void Main()
    {
        using (var counter = new NodeCounter())
        {
            counter.Install();
            Console.WriteLine("6 + 7 = {0}, once.", Thirteen());
            counter.Print();
            for (int i = 0; i < Calls; i++)
                Thirteen();
            Console.WriteLine("{0} times.", Calls + 1);
            counter.Print();
        }

        using (var allocations = new NodeCounter(NodeTag.Allocation))
        {
            allocations.Install();
            long total = 0;
            for (int i = 0; i < Lists; i++)
                total += Sum(Build(100));
            Console.WriteLine("The lists add up to {0}.", total);
            allocations.Print();
        }
    }
}
