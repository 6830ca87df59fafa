#nullable enable
int calls = 0;
string? label = null;
Console.WriteLine(Fibonacci(10) + " " + calls + " " + args.Length);  // expect: 55 177 0
label ??= "first";
label ??= "second";
Console.WriteLine(Larger(label!, "a") + Larger(2, 3));  // expect: first3

Func<int> later = Count;
later();
Console.WriteLine(Count() + " " + IsEven(7));  // expect: 179 False
foreach (var (index, square) in Squares(2))
    Console.WriteLine($"{index}:{square}");
// expect: 0:179
// expect: 1:180

int state = 0;
var kept = new Func<int>[3];
while (Next(out var value))
    kept[value] = () => value;
Console.WriteLine(kept[0]() + kept[^1]());  // expect: 2

var twice = (int x) => x * 2;
var x = twice(4);
Console.WriteLine(x + "abcdef"[1..^2] + new[] { 1, 2, 3 }[1..].Length);  // expect: 8bcd2

using var outer = new Noisy("outer");
using Noisy inner = new("inner");
string shout;
Shout();
Console.WriteLine(shout);  // expect: FIRST
return 3;
// expect: inner closed
// expect: outer closed
// expect exit: 3

int Fibonacci(int n) { calls++; return n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2); }
int Count() => ++calls;
static T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
bool IsEven(int n) => n == 0 || IsOdd(n - 1);
bool IsOdd(int n) => n != 0 && IsEven(n - 1);
bool Next(out int next, int limit = 3) => (next = state++) < limit;
void Shout() => shout = label.ToUpper();

IEnumerable<(int, int)> Squares(int count)
{
    for (int i = 0; i < count; i++)
        yield return (i, i * i + calls);
}

class Noisy : IDisposable
{
    readonly string name;
    public Noisy(string name) => this.name = name;
    public void Dispose() => Console.WriteLine(name + " closed");
}
