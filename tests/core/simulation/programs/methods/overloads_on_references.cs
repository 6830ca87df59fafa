using System;

class Animal
{
    public string Meet(Dog dog) => "base";
}

class Dog : Animal
{
    public string Meet(object other) => "derived";
}

class Program
{
    static string F(object x) => "object";
    static string F(Animal x) => "animal";
    static string F(Dog x) => "dog";

    static void Main()
    {
        Animal disguised = new Dog();
        Console.WriteLine("{0} {1} {2} {3}", F(new Dog()), F(disguised), F(null), F("text"));
        // expect: dog animal dog object
        Console.WriteLine("{0} {1}", new Dog().Meet(new Dog()), disguised.Meet(new Dog()));  // expect: derived base
    }
}
