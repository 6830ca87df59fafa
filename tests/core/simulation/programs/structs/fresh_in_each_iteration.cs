using System;

struct Bag { public int count; public string label; }

class Program
{
    static void Main()
    {
        for (int i = 0; i < 2; i++)
        {
            Bag bag = new Bag();
            Console.WriteLine("{0} {1}", bag.count, bag.label == null);
            bag.count = 5;
            bag.label = "used";
        }
        // expect: 0 True
        // expect: 0 True
    }
}
