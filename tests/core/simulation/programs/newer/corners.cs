var counters = new Counter[1];
StepFirst(counters);
Console.WriteLine(counters[0].Count);  // expect: 1
object nan = double.NaN;
Console.WriteLine((nan is double.NaN) + " " + (1.0 is double.NaN) + " " + Same(3));  // expect: True False 3
Console.WriteLine((Wide.Low, 0).CompareTo((Wide.High, 0)));  // expect: -1
string text;
Fill();
Console.WriteLine(text);  // expect: filled
void Fill() => text = string.Concat("fil", "led");

Action fail = () => throw new InvalidOperationException("from a lambda");
fail();
// expect exit: 1
// expect error: at Program.lambda in Main

static void StepFirst<T>(T[] items) where T : ICounter => items[0]?.Step();
static int Same(int n) { switch (n) { case int m: return m; } }

enum Wide : ulong { Low = 1, High = ulong.MaxValue }
interface ICounter { void Step(); }
struct Counter : ICounter { public int Count; public void Step() => Count++; }
