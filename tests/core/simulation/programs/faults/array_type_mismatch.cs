using System;

class Program
{
    static void Main()
    {
        object[] words = new string[1];
        words[0] = 1;
    }
}

// expect exit: 1
// expect error: System.ArrayTypeMismatchException
// expect error: Attempted to access an element as a type incompatible with the array.
