using System;

class Sheep
{
    public int age;
    public int[] wool = { 1 };
    public Sheep Copy() => (Sheep)MemberwiseClone();
}

class Program
{
    static void Main()
    {
        Sheep a = new Sheep { age = 3 }, b = a.Copy();
        Console.WriteLine("{0} {1} {2} {3} {4} {5}", b.age, a.wool == b.wool, a.Equals(b), a.Equals(a),
                          Equals(null, null), Equals(a, null));  // expect: 3 True False True True False
        Console.WriteLine("{0} {1} {2} {3} {4}", a, new object(), a.GetType() == b.GetType(),
                          a.GetType() == 1.GetType(), a.wool.GetType().Name);
        // expect: Sheep System.Object True False Int32[]
    }
}
