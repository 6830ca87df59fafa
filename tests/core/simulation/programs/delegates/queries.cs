// A query needs only methods of the right names, so these show which calls it stands for.
using System;

class One<T>
{
    public T Value;
    static One<R> Log<R>(string call, R value) { Console.Write(call + " "); return new One<R> { Value = value }; }
    public One<T> Where(Func<T, bool> test) => Log("Where" + test(Value), Value);
    public One<R> Select<R>(Func<T, R> map) => Log("Select", map(Value));
    public One<R> SelectMany<U, R>(Func<T, One<U>> inner, Func<T, U, R> pair) => Log("SelectMany", pair(Value, inner(Value).Value));
    public One<T> OrderBy<K>(Func<T, K> key) => Log("OrderBy" + key(Value), Value);
    public One<T> ThenByDescending<K>(Func<T, K> key) => Log("ThenByDescending" + key(Value), Value);
    public One<E> GroupBy<K, E>(Func<T, K> key, Func<T, E> element) => Log("GroupBy" + key(Value), element(Value));
    public One<R> Cast<R>() => Log("Cast", (R)(object)Value);

    public One<R> Join<U, K, R>(One<U> other, Func<T, K> left, Func<U, K> right, Func<T, U, R> pair) =>
        Log("Join" + left(Value) + right(other.Value), pair(Value, other.Value));

    public One<R> GroupJoin<U, K, R>(One<U> other, Func<T, K> left, Func<U, K> right, Func<T, One<U>, R> pair) =>
        Log("GroupJoin", pair(Value, other));
}

class Program
{
    static void Main()
    {
        var two = new One<int> { Value = 2 };
        var word = new One<object> { Value = "abc" };
        Console.WriteLine((from n in two from m in two select n * m).Value);
        var all = from n in two
                  from string text in word
                  let sum = n + text.Length
                  where (sum > n)
                  join m in two on sum equals m + 1
                  orderby text, m descending
                  group (Func<string>)(() => text + sum + m) by n into made
                  join k in two on 1 equals k into ks
                  select made() + ks.Value;
        Console.WriteLine(all.Value);
    }
}

// expect: SelectMany 4
// expect: Cast SelectMany Select WhereTrue Join53 OrderByabc ThenByDescending2 GroupBy2 GroupJoin abc522
