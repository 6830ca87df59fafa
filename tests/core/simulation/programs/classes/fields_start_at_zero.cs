using System;

class Everything
{
    public bool a;
    public char b;
    public sbyte c;
    public long d;
    public float e;
    public string f;
    public static double g;
}

class Program
{
    static void Main()
    {
        var all = new Everything();
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", all.a, (int)all.b, all.c, all.d, all.e, all.f == null,
                          Everything.g);  // expect: False 0 0 0 0 True 0
    }
}
