namespace Shapes;

abstract record Shape(string Name);
record Circle(double Radius) : Shape("circle");
record Rectangle(string Name, int Width, int Height = 1) : Shape(Name) { public int Area => Width * Height; }
record struct Cell(int Row, int Column);
record Tagged<T>(T Value);
enum Size { Small, Large }

class Node
{
    public int Value { get; init; }
    public Node? Next;
}

static class Program
{
    static string Describe(object? value) => value switch
    {
        null => "nothing",
        int and (< 0 or > 99) => "far",
        0 => "zero",
        Size.Large => "large",
        string { Length: > 2 } text => text,
        Circle { Radius: 0.0 } => "dot",
        Rectangle(_, var width, var height) when width == height => "square",
        Shape { Name.Length: 6 } or Cell => "known",
        int[] => "numbers",
        _ => "other",
    };

    static int? Sign(int n) => n switch { > 0 => 1, < 0 => -1, _ => null };

    static void Main()
    {
        foreach (var value in new object?[] { null, 100, 0, 5, Size.Large, "abc", "ab", new Circle(0), new Circle(1) })
            Console.Write(Describe(value) + " ");
        Console.WriteLine(Describe(new Rectangle("r", 1)) + Describe(new int[0]));
        // expect: nothing far zero other large abc other dot known squarenumbers
        Console.WriteLine(Sign(-4) + " " + (Sign(0) is null) + " " + (Sign(2) is { } one ? one : 0));  // expect: -1 True 1
        Console.WriteLine((15 % 3, 15 % 5) switch { (0, 0) => "FizzBuzz", (0, _) => "Fizz", var (_, b) => "" + b });  // expect: FizzBuzz
        try { Console.WriteLine(3 switch { 1 => "one" }); }
        catch (InvalidOperationException e) { Console.WriteLine(e.GetType().Name); }  // expect: SwitchExpressionException

        var wide = new Rectangle("r", 4, 2);
        Shape tall = wide with { Height = 9 };
        Console.WriteLine(tall);  // expect: Rectangle { Name = r, Width = 4, Height = 9, Area = 36 }
        Console.WriteLine((wide == new Rectangle("r", 4, 2)) + " " + (wide == tall) + " " + tall.Equals(new Circle(1)));  // expect: True False False
        Cell cell = new(1, 2);
        cell.Row++;
        var (row, column) = cell with { Column = 5 };
        Console.WriteLine(cell + " " + ((row, column) == (2, 5)) + " " + new Tagged<Size>(Size.Large));
        // expect: Cell { Row = 2, Column = 2 } True Tagged { Value = Large }

        Node? list = new() { Value = 1, Next = new() { Value = 2 } }, reversed = null;
        while (list is not null)
            (list.Next, reversed, list) = (reversed, list, list.Next);
        if (reversed is not { Next: Node last })
            return;
        Console.WriteLine(reversed.Value * 10 + last.Value);  // expect: 21
    }
}
