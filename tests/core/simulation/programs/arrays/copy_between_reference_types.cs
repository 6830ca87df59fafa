using System;

class Animal {}
class Cat : Animal {}

class Program
{
    static void Copy(Array source, Array target)
    {
        try
        {
            Array.Copy(source, target, 1);
            Console.WriteLine("copied");
        }
        catch (Exception error)
        {
            Console.WriteLine(error.GetType().Name);
        }
    }

    static void Main()
    {
        Copy(new Animal[] { new Cat() }, new Cat[1]);  // expect: copied
        Copy(new Animal[] { new Animal() }, new Cat[1]);  // expect: InvalidCastException
        Copy(new Animal[] { new Cat() }, new IDisposable[1]);  // expect: InvalidCastException
        Copy(new string[] { "a" }, new Animal[1]);  // expect: ArrayTypeMismatchException
    }
}
