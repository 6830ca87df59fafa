class Program
{
    static int Descend(int depth) => Descend(depth + 1) + 1;

    static void Main() => Descend(0);
}

// expect exit: 1
// expect error: System.StackOverflowException
// expect error: Program.Descend
