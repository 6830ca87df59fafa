using System;

struct Pair
{
    public int a, b;
    public Pair(int a, int b) { this.a = a; this.b = b; }
    public Pair(int a) : this() { this.a = a; }
    public void Flip() { this = new Pair(b, a); }
    public Pair Doubled() { Pair copy = this; copy.a *= 2; return copy; }
    public override string ToString() => a + "," + b;
}

class Program
{
    static void Main()
    {
        Pair p = new Pair(1, 2);
        p.Flip();
        Console.WriteLine(p);  // expect: 2,1
        p = new Pair(p.b, p.a);
        Console.WriteLine("{0} {1} {2} {3}", p, p.Doubled(), new Pair(7), new Pair());  // expect: 1,2 2,2 7,0 0,0
        p = new Pair { a = p.b, b = p.a };
        Console.WriteLine(p);  // expect: 2,1
    }
}
