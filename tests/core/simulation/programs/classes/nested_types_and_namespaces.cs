using System;
using Zoo.Birds;

namespace Zoo.Birds
{
    class Nest
    {
        static int secret = 7;
        public class Egg { public int Peek() => secret; }
        public struct Twig { }
    }
}

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4}", new Nest.Egg().Peek(), new Zoo.Birds.Nest(), new Nest.Egg(),
                          new Nest.Twig(), new Nest.Egg[0]);
        // expect: 7 Zoo.Birds.Nest Zoo.Birds.Nest+Egg Zoo.Birds.Nest+Twig Zoo.Birds.Nest+Egg[]
    }
}
