using System;

class Animal { }
class Dog : Animal { }

class Program
{
    static void Replace(ref Animal animal) { animal = null; }

    static void Main()
    {
        Animal[] animals = new Dog[2];
        animals[0] = new Dog();
        animals[1] = null;
        try { animals[1] = new Animal(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
        // expect: ArrayTypeMismatchException: Attempted to access an element as a type incompatible with the array.
        try { Replace(ref animals[0]); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: ArrayTypeMismatchException
        object[,] grid = new string[1, 1];
        try { grid[0, 0] = 1; }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }  // expect: ArrayTypeMismatchException
        object numbers = new int[1];
        Console.WriteLine("{0} {1} {2} {3}", animals is Dog[], animals is object[], numbers is object[],
                          (object)new int[0][] is Array[]);  // expect: True True False True
    }
}
