using System;

class Money
{
    public readonly int cents;
    public Money(int cents) { this.cents = cents; }
    public static Money operator +(Money a, Money b) => new Money(a.cents + b.cents);
    public static Money operator *(int n, Money a) => new Money(n * a.cents);
    public static Money operator -(Money a) => new Money(-a.cents);
    public static Money operator ++(Money a) => new Money(a.cents + 1);
    public static bool operator ==(Money a, Money b) => a.cents == b.cents;
    public static bool operator !=(Money a, Money b) => !(a == b);
}

class Program
{
    static void Main()
    {
        Money a = new Money(5), before = a++;
        a += 2 * -before;
        Console.WriteLine("{0} {1} {2} {3}", a.cents, before.cents, a == new Money(-4), (object)a == new Money(-4));
        // expect: -4 5 True False
    }
}
