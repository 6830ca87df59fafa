using System;

struct Inner { public double weight; }
struct Item { public int id; public string name; public Inner inner; }

class Program
{
    static void Main()
    {
        Item a = new Item { id = 1, name = "xx" }, b = new Item { id = 1, name = new string('x', 2) };
        Console.WriteLine("{0} {1} {2} {3}", a.Equals(b), a.GetHashCode() == b.GetHashCode(), a.Equals(null),
                          a.Equals(1));  // expect: True True False False
        b.inner.weight = 2;
        Console.WriteLine(a.Equals(b));  // expect: False
    }
}
