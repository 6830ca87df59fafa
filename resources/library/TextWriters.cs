// Writers and readers of text in memory. There are no files.
using System.Text;
using GcLab.Internal;

namespace System.IO
{
    public class IOException : SystemException
    {
        public IOException() : base("I/O error occurred.") { }
        public IOException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public sealed class InvalidDataException : SystemException
    {
        public InvalidDataException(string message = "Found invalid data while decoding.", Exception inner = null)
            : base(message, inner) { }
    }

    public abstract class TextWriter : IDisposable
    {
        static TextWriter nowhere;

        public static TextWriter Null => nowhere ??= new NullWriter();

        public virtual void Write(char value) { }

        public virtual void Write(string value)
        {
            foreach (char c in value ?? "")
                Write(c);
        }

        public virtual void Write(char[] buffer) => Write(String.Create(buffer));
        public virtual void Write(long value) => Write(value.ToString());
        public virtual void Write(ulong value) => Write(value.ToString());
        public virtual void Write(int value) => Write(value.ToString());
        public virtual void Write(float value) => Write(value.ToString());
        public virtual void Write(double value) => Write(value.ToString());
        public virtual void Write(object value) => Write(String.Concat(value));
        public virtual void Write(string format, params object[] arg) => Write(String.Format(format, arg));

        public virtual void WriteLine() => Write('\n');
        public virtual void WriteLine(char[] buffer) => WriteLine(String.Create(buffer));
        public virtual void WriteLine(object value) => WriteLine(String.Concat(value));
        public virtual void WriteLine(string format, params object[] arg) => WriteLine(String.Format(format, arg));

        public virtual void WriteLine(string value)
        {
            Write(value);
            WriteLine();
        }

        public virtual void Flush() { }
        public virtual void Close() { }
        public void Dispose() { }
    }

    public class StringWriter : TextWriter
    {
        readonly StringBuilder builder;

        public StringWriter() : this(new StringBuilder()) { }
        public StringWriter(StringBuilder sb) { builder = Require.Given(sb, "sb"); }

        public StringBuilder GetStringBuilder() => builder;
        public override void Write(char value) => builder.Append(value);
        public override void Write(string value) => builder.Append(value);
        public override string ToString() => builder.ToString();
    }

    internal sealed class NullWriter : TextWriter { }

    internal sealed class ConsoleWriter : TextWriter
    {
        public override void Write(char value) => Console.Write(value);
        public override void Write(string value) => Console.Write(value);
    }

    public abstract class TextReader : IDisposable
    {
        public abstract int Peek();
        public abstract int Read();
        public abstract string ReadLine();
        public abstract string ReadToEnd();
        public void Dispose() { }
    }

    public class StringReader : TextReader
    {
        readonly string text;
        int at;

        public StringReader(string s) { text = Require.Given(s, "s"); }

        public override int Peek() => at < text.Length ? text[at] : -1;
        public override int Read() => at < text.Length ? text[at++] : -1;
        public override string ReadToEnd() => ReadTo(text.Length);

        public override string ReadLine()
        {
            if (at == text.Length)
                return null;
            string line = ReadTo(Searching.FindEither(text, '\r', '\n', at));
            if (Read() == '\r' && Peek() == '\n')
                at++;
            return line;
        }

        string ReadTo(int end)
        {
            string part = text.Substring(at, end - at);
            at = end;
            return part;
        }
    }
}
