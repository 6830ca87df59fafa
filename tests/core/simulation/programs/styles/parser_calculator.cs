// A parser writer's little language: a lexer, a Pratt parser, an evaluator, a folder and a stack machine.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

enum Kind { Number, Name, Symbol, End }

readonly struct Token
{
    public Token(Kind kind, string text, int offset) => (Kind, Text, Offset) = (kind, text, offset);
    public Kind Kind { get; }
    public string Text { get; }
    public int Offset { get; }
}

sealed class SyntaxError : Exception
{
    public SyntaxError(string message, int offset) : base(message) { Offset = offset; }
    public int Offset { get; }
}

abstract class Expr { }
sealed class Literal : Expr { public double Value; }
sealed class Variable : Expr { public string Name; }
sealed class Binary : Expr { public char Op; public Expr Left, Right; }
sealed class Call : Expr { public string Name; public IList<Expr> Arguments; }

static class Lexer
{
    public static IEnumerable<Token> Scan(string source)
    {
        int at = 0;
        Func<Func<char, bool>, string> takeWhile = accept =>
        {
            int start = at;
            while (at < source.Length && accept(source[at])) at++;
            return source.Substring(start, at - start);
        };

        while (true)
        {
            takeWhile(char.IsWhiteSpace);
            int offset = at;
            if (at == source.Length) break;
            char c = source[at];
            if (char.IsDigit(c))
                yield return new Token(Kind.Number, takeWhile(d => char.IsDigit(d) || d == '.'), offset);
            else if (char.IsLetter(c))
                yield return new Token(Kind.Name, takeWhile(char.IsLetterOrDigit), offset);
            else if ("+-*/^(),=".IndexOf(c) >= 0)
                yield return new Token(Kind.Symbol, source[at++].ToString(), offset);
            else
                throw new SyntaxError($"stray '{c}' (U+{(int)c:X4})", offset);
        }
        yield return new Token(Kind.End, string.Empty, at);
    }
}

sealed class Parser
{
    static readonly IReadOnlyDictionary<string, (int Left, int Right)> Powers = new Dictionary<string, (int, int)>
    {
        { "=", (2, 1) }, { "+", (3, 4) }, { "-", (3, 4) }, { "*", (5, 6) }, { "/", (5, 6) }, { "^", (9, 8) },
    };

    readonly Queue<Token> tokens;

    public Parser(string source) { tokens = new Queue<Token>(Lexer.Scan(source)); }

    bool Accept(string text)
    {
        if (tokens.Peek().Text != text) return false;
        tokens.Dequeue();
        return true;
    }

    public Expr Parse(int least = 0)
    {
        Expr left = Primary();
        while (Powers.TryGetValue(tokens.Peek().Text, out var power) && power.Left >= least)
            left = new Binary { Op = tokens.Dequeue().Text[0], Left = left, Right = Parse(power.Right) };
        return left;
    }

    Expr Primary()
    {
        Token token = tokens.Dequeue();
        if (token.Kind == Kind.Name && Accept("("))
        {
            var arguments = new List<Expr>();
            do arguments.Add(Parse()); while (Accept(","));
            return Closed(new Call { Name = token.Text, Arguments = arguments });
        }
        switch (token.Kind)
        {
            case Kind.Number:
                return new Literal { Value = double.Parse(token.Text, NumberStyles.Float, CultureInfo.InvariantCulture) };
            case Kind.Name:
                return new Variable { Name = token.Text };
            default:
                if (token.Text == "(") return Closed(Parse());
                if (token.Text == "-") return new Binary { Op = '-', Left = new Literal(), Right = Parse(7) };
                throw new SyntaxError($"unexpected {token.Kind.ToString().ToLowerInvariant()}", token.Offset);
        }
    }

    Expr Closed(Expr inner) => Accept(")") ? inner : throw new SyntaxError("expected ')'", tokens.Peek().Offset);
}

static class Folder
{
    public static Expr Fold(Expr expr)
    {
        if (!(expr is Binary binary)) return expr;
        Expr left = Fold(binary.Left), right = Fold(binary.Right);
        if (right is Literal r)
        {
            if (left is Literal l) return new Literal { Value = Machine.Apply(binary.Op, l.Value, r.Value) };
            if (r.Value == 1 && "*/^".Contains(binary.Op) || r.Value == 0 && "+-".Contains(binary.Op)) return left;
        }
        return new Binary { Op = binary.Op, Left = left, Right = right };
    }
}

enum OpCode : byte { Constant = 0x10, Load, Apply, Return = 0xFF }

sealed class Machine
{
    readonly List<byte> code = new List<byte>();
    readonly List<string> names = new List<string>();

    public Machine(Expr expr)
    {
        Emit(expr);
        code.Add((byte)OpCode.Return);
    }

    public static double Apply(char op, double x, double y)
    {
        switch (op)
        {
            case '+': return x + y;
            case '-': return x - y;
            case '*': return x * y;
            case '/': return x / y;
            case '^': return Math.Pow(x, y);
            default: throw new InvalidDataException($"no instruction for '{op}'");
        }
    }

    void Emit(Expr expr)
    {
        if (expr is Literal literal)
        {
            code.Add((byte)OpCode.Constant);
            code.AddRange(BitConverter.GetBytes(literal.Value));
        }
        else if (expr is Variable variable)
        {
            if (!names.Contains(variable.Name)) names.Add(variable.Name);
            code.AddRange(new[] { (byte)OpCode.Load, checked((byte)names.IndexOf(variable.Name)) });
        }
        else
        {
            var binary = expr as Binary ?? throw new NotSupportedException($"cannot compile a {expr.GetType().Name}");
            Emit(binary.Left);
            Emit(binary.Right);
            code.AddRange(new[] { (byte)OpCode.Apply, Convert.ToByte(binary.Op) });
        }
    }

    public double Run(IReadOnlyDictionary<string, double> variables, TextWriter trace)
    {
        byte[] bytes = code.ToArray();
        var stack = new Stack<double>();
        for (int pc = 0; ;)
        {
            var op = (OpCode)bytes[pc++];
            trace.WriteLine("{0:x4} {1:X} {1,-8} [{2}]", pc - 1, op, string.Join(" ", stack.Reverse()));
            if (op == OpCode.Return || !Enum.IsDefined(typeof(OpCode), op)) return stack.Single();
            if (op == OpCode.Constant)
            {
                stack.Push(BitConverter.ToDouble(bytes, pc));
                pc += sizeof(double);
            }
            else if (op == OpCode.Load)
            {
                stack.Push(variables[names[bytes[pc++]]]);
            }
            else
            {
                var (y, x) = (stack.Pop(), stack.Pop());
                stack.Push(Apply((char)bytes[pc++], x, y));
            }
        }
    }
}

static class Calculator
{
    static readonly Dictionary<string, double> Variables = new Dictionary<string, double>(StringComparer.Ordinal) { ["pi"] = Math.PI };
    static readonly Dictionary<string, Func<double[], double>> Functions = new Dictionary<string, Func<double[], double>>
    {
        ["max"] = Enumerable.Max,
        ["hypot"] = xs => Math.Sqrt(xs.Sum(x => x * x)),
    };

    static double Evaluate(Expr expr)
    {
        if (expr is Literal literal) return literal.Value;
        if (expr is Variable variable) return Variables[variable.Name];
        if (expr is Call call) return Functions[call.Name](call.Arguments.Select(Evaluate).ToArray());
        var b = expr as Binary ?? throw new NotSupportedException(expr.GetType().FullName);
        if (b.Op == '=' && b.Left is Variable target) return Variables[target.Name] = Evaluate(b.Right);
        double x = Evaluate(b.Left), y = Evaluate(b.Right);
        return b.Op == '+' ? x + y : b.Op == '-' ? x - y : b.Op == '*' ? x * y : b.Op == '/' ? x / y : Math.Pow(x, y);
    }

    static void Print(Expr expr, TextWriter writer)
    {
        if (expr is Binary binary)
        {
            writer.Write("({0} ", binary.Op);
            Print(binary.Left, writer);
            writer.Write(' ');
            Print(binary.Right, writer);
            writer.Write(')');
        }
        else
        {
            writer.Write((expr as Variable)?.Name ?? (expr as Call)?.Name ?? ((Literal)expr).Value.ToString("R"));
        }
    }

    static void Main()
    {
        Interpret();
        Console.WriteLine(new Machine(Folder.Fold(new Parser("r * (3 - 2) + 2 ^ 3").Parse())).Run(Variables, Console.Out));
        foreach (string source in new[] { "pi * r ^ 2", "r = 1", "max(1)" })
        {
            try
            {
                Console.WriteLine(new Machine(new Parser(source).Parse()).Run(Variables, TextWriter.Null));
            }
            catch (SystemException error)
            {
                Console.WriteLine($"{source}: {error.Message}");
            }
        }
    }

    static void Interpret()
    {
        var reader = new StringReader("r = 1.5 + 2 * 3\n-2 ^ 2 ^ 0.5\r\n# a remark\nmax(r, hypot(3, 4)) / 0\n(1 + 2\n3 $ 4\nq * pi");
        string line;
        while ((line = reader.ReadLine()) != null)
        {
            if (line.StartsWith("#", StringComparison.Ordinal)) continue;
            try
            {
                Expr tree = new Parser(line).Parse();
                using (var writer = new StringWriter())
                {
                    Print(tree, writer);
                    Console.WriteLine($"{writer} => {Evaluate(tree):G6}");
                }
            }
            catch (SyntaxError error)
            {
                Console.WriteLine(line);
                Console.WriteLine("^".PadLeft(error.Offset + 1) + " " + error.Message);
            }
            catch (KeyNotFoundException error)
            {
                Console.WriteLine(error.Message);
            }
        }
    }
}

// expect: (= r (+ 1.5 (* 2 3))) => 7.5
// expect: (- 0 (^ 2 (^ 2 0.5))) => -2.66514
// expect: (/ max 0) => Infinity
// expect: (1 + 2
// expect:       ^ expected ')'
// expect: 3 $ 4
// expect:   ^ stray '$' (U+0024)
// expect: The given key 'q' was not present in the dictionary.
// expect: 0000 11 Load     []
// expect: 0002 10 Constant [7.5]
// expect: 000b 12 Apply    [7.5 8]
// expect: 000d FF Return   [15.5]
// expect: 15.5
// expect: 176.714586764426
// expect: r = 1: no instruction for '='
// expect: max(1): cannot compile a Call
