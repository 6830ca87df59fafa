using System;

delegate int Step(ref int total, int amount = 1);
interface IAlarm { event Action Rang; }

class Button : IAlarm
{
    public event EventHandler<string> Clicked;
    public static event Action Made = delegate { };
    Action rang;
    public event Action Rang { add { Console.WriteLine("add"); rang += value; } remove { rang -= value; } }
    public Button() { Made(); }
    public void Click(string how) { Clicked?.Invoke(this, how); if (rang != null) rang(); }
    public virtual string Name() => "button";
}

class Toggle : Button { public override string Name() => "toggle"; }
struct Tally { int count; public int Next() => ++count; }

class Program
{
    static void A() { Console.Write("A"); }
    static void B() { Console.Write("B"); }
    static void Log(object sender, object how) { Console.WriteLine("clicked " + how); }
    static int Add(ref int total, int amount) => total += amount;

    static void Main()
    {
        Action all = A;
        all += B;
        all += A;
        all = all + all;
        all();
        (all - (new Action(B) + A))();
        Console.WriteLine(" " + all.GetInvocationList().Length);
        Action one = A, other = A;
        Console.WriteLine((one == other) + " " + (one == B) + " " + (one - other == null) + " " + (one + B == other + B) + " " + one);
        Step step = Add;
        step += (ref int t, int amount) => t *= 10;
        int total = 1;
        Console.WriteLine(step(ref total) + " " + total);
        Button.Made += B;
        Button button = new Toggle();
        button.Click("unheard");
        button.Clicked += Log;
        ((IAlarm)button).Rang += A;
        button.Click("once");
        button.Clicked -= Log;
        button.Click("again");
        Func<string> name = button.Name;
        var tally = new Tally();
        Func<int> next = tally.Next;
        Func<string> text = 42.ToString;
        Console.WriteLine(name() + next() + next() + tally.Next() + text() + (name == button.Name) + (name == new Toggle().Name));
        one = null;
        try { one(); } catch (NullReferenceException) { Console.WriteLine("null"); }
    }
}

// expect: ABAABAABAA 6
// expect: True False True True System.Action
// expect: 20 20
// expect: Badd
// expect: clicked once
// expect: AABtoggle12142TrueFalse
// expect: null
