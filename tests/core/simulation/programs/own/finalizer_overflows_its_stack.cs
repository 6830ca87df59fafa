using System;

class Deep
{
    static int Down(int depth) => Down(depth + 1) + 1;
    ~Deep() { Down(0); }
}

class Program
{
    static void Main() { new Deep(); }
}
// expect exit: 1
// expect error: Unhandled System.StackOverflowException in a finalizer
// expect error: at Deep.Finalize
