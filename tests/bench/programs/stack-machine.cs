// A stack machine whose programs often fail: try blocks on the usual path, throws, faults and a switch.
using System;
using System.Collections.Generic;

class MachineError : Exception
{
    public MachineError(string message) : base(message) { }
}

enum Code { Push, Add, Multiply, Divide, Duplicate, Drop }

sealed class Machine : IDisposable
{
    public static int Disposed;
    readonly Stack<int> values = new Stack<int>();

    public void Dispose() => Disposed++;
    int Pop() => values.Count > 0 ? values.Pop() : throw new MachineError("the stack is empty");

    public int Run(Code[] program, int input)
    {
        foreach (Code code in program)
        {
            switch (code)
            {
                case Code.Push: values.Push(input++ % 61); break;
                case Code.Add: values.Push(Pop() + Pop()); break;
                case Code.Multiply: values.Push(checked(Pop() * Pop())); break;
                case Code.Divide: values.Push(Pop() / Pop()); break;
                case Code.Duplicate: values.Push(values.Count > 0 ? values.Peek() : 1); break;
                case Code.Drop: Pop(); break;
            }
        }
        return Pop();
    }
}

static class Program
{
    static uint state = 1;

    static int Next(int bound)
    {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        return (int)(state % (uint)bound);
    }

    static void Main()
    {
        var program = new Code[40];
        long total = 0;
        int errors = 0, faults = 0;
        for (int round = 0; round < 120000; round++)
        {
            for (int i = 0; i < program.Length; i++)
                program[i] = Next(100) < 45 ? Code.Push : (Code)Next(6);
            try
            {
                using (var machine = new Machine())
                    total += machine.Run(program, round);
            }
            catch (MachineError)
            {
                errors++;
            }
            catch (ArithmeticException)
            {
                faults++;
            }
        }
        Console.WriteLine($"{total} {errors} {faults} {Machine.Disposed}");
    }
}
