using System;

class Account
{
    int balance = 5;
    static readonly Func<int, int> twice = x => x * 2;
    public Func<int> Reader() => () => balance;
    public Func<int, Func<int>> Adder(int fee) => amount => () => balance += twice(amount) - fee;
}

class Program
{
    static Func<int> Counter(int start) { int step = 1; return () => start += step++; }
    static Func<int> Constant() => () => 1;
    static Func<T> Later<T>(T value) => delegate { return value; };
    static bool Next(ref int state, out int value) { value = state++; return value < 3; }

    static void Main()
    {
        Func<int> a = Counter(10), b = Counter(20);
        Console.WriteLine(a() + " " + a() + " " + b());
        var shared = new Func<int>[3];
        var own = new Func<int>[3];
        for (int i = 0; i < 3; i++)
        {
            int copy = i;
            shared[i] = () => i;
            own[i] = () => copy * 10 + i;
        }
        foreach (var f in shared) Console.Write(f() + " ");
        foreach (var f in own) Console.Write(f() + " ");
        foreach (int i in new[] { 0, 1, 2 }) own[i] = () => i;
        Console.WriteLine(own[0]() + own[2]());
        var account = new Account();
        account.Adder(1)(10)();
        Console.WriteLine(account.Reader()() + " " + (account.Reader().Target == account));
        Console.WriteLine(ReferenceEquals(Constant(), Constant()) + " " + Later("x")() + Later(2.5)());
        Func<int, int> factorial = null;
        factorial = n => n < 2 ? 1 : n * factorial(n - 1);
        Console.WriteLine(factorial(6));
        try { throw new Exception("kept"); } catch (Exception e) { a = () => e.Message.Length; }
        Console.WriteLine(a());
    }
}

// expect: 11 13 21
// expect: 3 3 3 3 13 23 2
// expect: 24 True
// expect: True x2.5
// expect: 720
// expect: 4
