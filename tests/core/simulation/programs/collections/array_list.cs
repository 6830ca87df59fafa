using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show(ArrayList list) => Console.WriteLine(string.Join(" ", list.Cast<object>()));

    static void Main()
    {
        var list = new ArrayList { 3, 1 };
        object any = list;
        Console.WriteLine(any is List<object> || any is IEnumerable<object>);  // expect: False
        Console.WriteLine(list.Add(2) + " " + list.Capacity);  // expect: 2 4
        list.AddRange(list);
        list.InsertRange(1, new[] { 9, 8 });
        Show(list);  // expect: 3 9 8 1 2 3 1 2
        Console.WriteLine(list.IndexOf(3, 1) + " " + list.LastIndexOf(1) + " " + list.Contains(7));  // expect: 5 6 False
        list.Remove(9);
        list.RemoveAt(0);
        list.RemoveRange(4, 2);
        list.Sort();
        Show(list);  // expect: 1 2 3 8
        Console.WriteLine(list.BinarySearch(3));  // expect: 2
        var copy = (ArrayList)list.Clone();
        list.Reverse();
        list[0] = "x";
        Show(new ArrayList(list));  // expect: x 3 2 1
        list.Clear();
        list.TrimToSize();
        Console.WriteLine(list.Count + " " + list.Capacity + " " + copy.ToArray().Length);  // expect: 0 4 4
        Console.WriteLine(new ArrayList(new[] { 1, 2, 3, 4, 5 }).Capacity);  // expect: 5
        object queue = new Queue(copy), stack = new Stack(copy);
        Console.WriteLine(queue is IEnumerable<object> || stack is IEnumerable<object>);  // expect: False
        Show(new ArrayList((Stack)stack));  // expect: 8 3 2 1
        IEnumerator early = copy.GetEnumerator();
        copy.Add(9);
        try { early.MoveNext(); }
        catch (InvalidOperationException) { Console.WriteLine("changed early"); }  // expect: changed early
        try { Console.WriteLine(list[0]); }
        catch (ArgumentOutOfRangeException) { Console.WriteLine("outside"); }  // expect: outside
        try { foreach (object item in copy) copy.Add(item); }
        catch (InvalidOperationException) { Console.WriteLine("changed"); }  // expect: changed
    }
}
