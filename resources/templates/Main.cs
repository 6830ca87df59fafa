using System;

class Program
{
    static void Main()
    {
        string text = "";
        for (int i = 0; i < 5000; i++)
            text += i + " ";

        Console.WriteLine($"{text.Length} characters");
    }
}
