using System;

enum Colour { Red, Green }
struct Money
{
    public int Cents;
    public static Money operator +(Money a, Money b) => new Money { Cents = a.Cents + b.Cents };
    public static implicit operator Money(int cents) => new Money { Cents = cents };
}

class Program
{
    static int? Half(int n, int? otherwise = null, long? unused = 3) => n % 2 == 0 ? n / 2 : otherwise;

    static void Main()
    {
        int? none = null, four = 4;
        Console.WriteLine("[" + none + "] " + four + " " + (none + 1).HasValue + " " + four * 2.5 + " " + -four);
        Console.WriteLine((none == null) + " " + (four == 4) + " " + (none != four) + " " + (none < 1) + " " + (none >= none) + " " + (none == Half(1)));
        four++;
        none += 1;
        byte? small = 200;
        small += 100;
        Console.WriteLine((none ?? four ?? 0) + " " + small + " " + (long)four + " " + (double?)four / 2);
        try { Console.WriteLine((int)none); } catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
        object boxed = four, empty = none;
        Console.WriteLine((boxed is int) + " " + (empty == null) + " " + (int?)boxed + " " + (boxed as long?).HasValue + " " + (four is int));
        string text = null;
        Console.WriteLine((text?.Length ?? -1) + " " + "abc"?.Length + " " + four?.CompareTo(9) + " " + (text?.Length > 0));
        bool? unknown = null;
        Console.WriteLine((unknown & false) + "," + (unknown & true) + "," + (unknown | true) + "," + !unknown);
        Colour? colour = Colour.Green;
        Money? price = 5;
        Console.WriteLine(colour + " " + (colour == Colour.Green) + " " + (price + price).Value.Cents + " " + Half(3, 7) + Half(8));
        switch (four) { case null: Console.WriteLine("none"); break; case 5: Console.WriteLine("five"); break; }
    }
}

// expect: [] 4 False 10 -4
// expect: True True True False False True
// expect: 5 44 5 2.5
// expect: Nullable object must have a value.
// expect: True True 5 False True
// expect: -1 3 -1 False
// expect: False,,True,
// expect: Green True 10 74
// expect: five
