using System;
using System.Collections.Generic;

class Program
{
    static string Toggled(ISet<int> set, IEnumerable<int> other)
    {
        set.SymmetricExceptWith(other);
        set.Add(0);
        return string.Join(",", set);
    }

    static void Main()
    {
        int[] other = { 3, 2, 7, 7, 2 };
        Console.WriteLine(Toggled(new HashSet<int> { 2, 9, 3 }, other));  // expect: 9,0,7
        Console.WriteLine(Toggled(new HashSet<int> { 2, 9, 3 }, new HashSet<int>(other)));  // expect: 7,9,0
        Console.WriteLine(Toggled(new SortedSet<int> { 2, 9, 3 }, other));  // expect: 0,7,9
    }
}
