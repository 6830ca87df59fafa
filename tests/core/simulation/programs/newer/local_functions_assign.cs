string first;
int count;
Pair pair;
Start(3);
Console.WriteLine(first + count + pair.Left);  // expect: at 012

string late;
int depth = 0;
late = "late " + depth;
Console.WriteLine(Read<int>());  // expect: late 0

foreach (string word in new[] { "a", "b" })
{
    var (one, other) = (word + 1, word + 2);
    string Both() => word + one + other;
    Console.Write(Both());
}
Console.WriteLine();  // expect: aa1a2bb1b2

try { throw new Exception("caught"); }
catch (Exception e) when (e.Message is string text) { Say(); void Say() => Console.WriteLine(text); }  // expect: caught

void Start(int turns)
{
    if (turns > 0)
    {
        Start(turns - 1);
        return;
    }
    string own;
    Inner();
    first = own;
    void Inner() { own = "at " + turns; count = 1; pair.Left = 2; }
}

string Read<T>() => late;

// It is never called, so nothing is asked of what it reads.
string never;
string Unused() => never;

struct Pair { public int Left, Right; }
