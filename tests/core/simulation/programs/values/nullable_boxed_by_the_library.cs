using System;
using System.Collections;

struct Named { public byte Age; public string Name; public override string ToString() => Name + Age; }
struct Holder { public long? Number; }

class Program
{
    static void Show(IEnumerable items)
    {
        foreach (object item in items)
            Console.Write(item == null ? "null;" : item.GetType().Name + " " + item + ";");
        Console.WriteLine();
    }

    static void Main()
    {
        Show(new long?[] { 5, null });  // expect: Int64 5;null;
        var people = new Named?[] { new Named { Age = 7, Name = "a" + 1 }, null };
        Array.Reverse((Array)people);
        Show(people);  // expect: null;Named a17;

        Console.WriteLine(new Holder().Equals(new Holder()));  // expect: True
        Console.WriteLine(new Holder { Number = 0 }.Equals(new Holder()));  // expect: False
        Console.WriteLine(new Holder { Number = 3 }.Equals(new Holder { Number = 3 }));  // expect: True

        try { Array.Copy(new object[] { null }, new int[1], 1); }
        catch (InvalidCastException) { Console.WriteLine("no null int"); }  // expect: no null int
    }
}
