// Each misuse of a collection throws what Mono throws.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Try(Action action)
    {
        try
        {
            action();
            Console.WriteLine("no exception");
        }
        catch (Exception e)
        {
            Console.WriteLine(e.GetType().Name + ": " + e.Message.Replace("\n", " | "));
        }
    }

    static void Main()
    {
        var list = new List<int> { 1, 2, 3 };
        var map = new Dictionary<int, int> { { 1, 1 } };
        var chain = new LinkedList<int>(list);
        var tree = new SortedSet<int>(list);
        Try(() => list[3] = 1);
        Try(() => list.Insert(9, 1));
        Try(() => list.RemoveRange(2, 9));
        Try(() => list.GetRange(-1, 9));
        Try(() => list.Capacity = 1);
        Try(() => list.ForEach(list.Add));
        Try(() => ((IList<int>)list.AsReadOnly()).Add(1));
        Try(() => map.Add(1, 1));
        Try(() => map[2]++);
        Try(() => new Dictionary<string, int>()[null] = 1);
        Try(() => { foreach (int key in map.Keys) map[key] = 2; });
        Try(() => { foreach (int key in tree) tree.Add(9); });
        Try(() => { foreach (int item in chain) chain.AddLast(1); });
        Try(() => new Queue<int>().Peek());
        Try(() => new Stack<int>().Pop());
        Try(() => new Stack<int>(-1));
        Try(() => new LinkedList<int>().RemoveFirst());
        Try(() => chain.Remove(new LinkedListNode<int>(1)));
        Try(() => chain.AddLast(chain.First));
        Try(() => tree.GetViewBetween(1, 2).Add(7));
        Try(() => new SortedDictionary<int, int> { { 1, 1 }, { 1, 2 } });
        Try(() => new Hashtable { { 1, 1 }, { 1, 2 } });
        Try(() => new List<object> { new object(), new object() }.Sort());
        Try(() => Enumerable.Range(0, 40).ToList().Sort((x, y) => -1));
        Try(() => list.Single());
        Try(() => list.First(n => n > 9));
        Try(() => new int[0].Max());
        Try(() => ((int[])null).Where(n => true));
        Try(() => new[] { int.MaxValue, 1 }.Sum());
    }
}

// expect: ArgumentOutOfRangeException: Index was out of range. Must be non-negative and less than the size of the collection. | Parameter name: index
// expect: ArgumentOutOfRangeException: Index must be within the bounds of the List. | Parameter name: index
// expect: ArgumentException: Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.
// expect: ArgumentOutOfRangeException: Non-negative number required. | Parameter name: index
// expect: ArgumentOutOfRangeException: capacity was less than the current size. | Parameter name: value
// expect: InvalidOperationException: Collection was modified; enumeration operation may not execute.
// expect: NotSupportedException: Collection is read-only.
// expect: ArgumentException: An item with the same key has already been added. Key: 1
// expect: KeyNotFoundException: The given key '2' was not present in the dictionary.
// expect: ArgumentNullException: Value cannot be null. | Parameter name: key
// expect: InvalidOperationException: Collection was modified; enumeration operation may not execute.
// expect: InvalidOperationException: Collection was modified; enumeration operation may not execute.
// expect: InvalidOperationException: Collection was modified; enumeration operation may not execute.
// expect: InvalidOperationException: Queue empty.
// expect: InvalidOperationException: Stack empty.
// expect: ArgumentOutOfRangeException: Non-negative number required. | Parameter name: capacity | Actual value was -1.
// expect: InvalidOperationException: The LinkedList is empty.
// expect: InvalidOperationException: The LinkedList node does not belong to current LinkedList.
// expect: InvalidOperationException: The LinkedList node already belongs to a LinkedList.
// expect: ArgumentOutOfRangeException: Specified argument was out of the range of valid values. | Parameter name: item
// expect: ArgumentException: An item with the same key has already been added. Key: [1, 2]
// expect: ArgumentException: Item has already been added. Key in dictionary: '1'  Key being added: '1'
// expect: InvalidOperationException: Failed to compare two elements in the array.
// expect: ArgumentException: Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value does not compare equal to itself, or one value repeatedly compared to another value yields different results. IComparer: 'System.Comparison`1[System.Int32]'.
// expect: InvalidOperationException: Sequence contains more than one element
// expect: InvalidOperationException: Sequence contains no matching element
// expect: InvalidOperationException: Sequence contains no elements
// expect: ArgumentNullException: Value cannot be null. | Parameter name: source
// expect: OverflowException: Arithmetic operation resulted in an overflow.
