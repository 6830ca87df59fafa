using System.IO;
using GcLab.Internal;

namespace System
{
    public struct ConsoleKeyInfo
    {
        public char KeyChar => '\0';
    }

    public enum ConsoleColor
    {
        Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
        DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White
    }

    // Formats in host memory, so that printing does not disturb the heap that is being watched.
    public static class Console
    {
        static TextWriter writer;

        // A program has one output, which is plain text.
        public static TextWriter Out => writer ??= new ConsoleWriter();
        public static TextWriter Error => Out;
        public static ConsoleColor ForegroundColor { get; set; }
        public static ConsoleColor BackgroundColor { get; set; }
        public static string Title { get; set; }
        public static void ResetColor() { }
        public static void Clear() { }

        public static void Write(bool value) => HostText.TakeToOutput(Formatter.Begin(value.ToString()));
        public static void Write(char value) => HostText.TakeToOutput(Begin(value));
        public static void Write(char[] buffer) => HostText.TakeToOutput(Begin(buffer));
        public static void Write(int value) => HostText.TakeToOutput(Formatter.Signed(HostText.Mark(), value, 32));
        public static void Write(uint value) => HostText.TakeToOutput(Formatter.Unsigned(HostText.Mark(), value));
        public static void Write(long value) => HostText.TakeToOutput(Formatter.Signed(HostText.Mark(), value, 64));
        public static void Write(ulong value) => HostText.TakeToOutput(Formatter.Unsigned(HostText.Mark(), value));
        public static void Write(float value) => HostText.TakeToOutput(Formatter.Single(HostText.Mark(), value));
        public static void Write(double value) => HostText.TakeToOutput(Formatter.Double(HostText.Mark(), value));
        public static void Write(string value) => HostText.TakeToOutput(Formatter.Begin(value));
        public static void Write(object value) => HostText.TakeToOutput(Formatter.Value(value));
        public static void Write(string format, object arg0) =>
            HostText.TakeToOutput(Formatter.Composite(format, 1, arg0, null, null, null));
        public static void Write(string format, object arg0, object arg1) =>
            HostText.TakeToOutput(Formatter.Composite(format, 2, arg0, arg1, null, null));
        public static void Write(string format, object arg0, object arg1, object arg2) =>
            HostText.TakeToOutput(Formatter.Composite(format, 3, arg0, arg1, arg2, null));
        public static void Write(string format, params object[] arg) => HostText.TakeToOutput(Begin(format, arg));

        public static void WriteLine() => EndLine(HostText.Mark());
        public static void WriteLine(bool value) => EndLine(Formatter.Begin(value.ToString()));
        public static void WriteLine(char value) => EndLine(Begin(value));
        public static void WriteLine(char[] buffer) => EndLine(Begin(buffer));
        public static void WriteLine(int value) => EndLine(Formatter.Signed(HostText.Mark(), value, 32));
        public static void WriteLine(uint value) => EndLine(Formatter.Unsigned(HostText.Mark(), value));
        public static void WriteLine(long value) => EndLine(Formatter.Signed(HostText.Mark(), value, 64));
        public static void WriteLine(ulong value) => EndLine(Formatter.Unsigned(HostText.Mark(), value));
        public static void WriteLine(float value) => EndLine(Formatter.Single(HostText.Mark(), value));
        public static void WriteLine(double value) => EndLine(Formatter.Double(HostText.Mark(), value));
        public static void WriteLine(string value) => EndLine(Formatter.Begin(value));
        public static void WriteLine(object value) => EndLine(Formatter.Value(value));
        public static void WriteLine(string format, object arg0) =>
            EndLine(Formatter.Composite(format, 1, arg0, null, null, null));
        public static void WriteLine(string format, object arg0, object arg1) =>
            EndLine(Formatter.Composite(format, 2, arg0, arg1, null, null));
        public static void WriteLine(string format, object arg0, object arg1, object arg2) =>
            EndLine(Formatter.Composite(format, 3, arg0, arg1, arg2, null));
        public static void WriteLine(string format, params object[] arg) => EndLine(Begin(format, arg));

        // A program has no input, so it is at its end.
        public static int Read() => -1;
        public static ConsoleKeyInfo ReadKey(bool intercept = false) => new ConsoleKeyInfo();

        public static string ReadLine()
        {
            Vm.AskForInput();
            return null;
        }

        static int Begin(char value)
        {
            int mark = HostText.Mark();
            HostText.AppendChar(value, 1);
            return mark;
        }

        static int Begin(char[] buffer)
        {
            int mark = HostText.Mark();
            if (buffer != null)
                HostText.AppendChars(buffer, 0, buffer.Length);
            return mark;
        }

        // Unlike String.Format, Console takes a null array for null arguments.
        static int Begin(string format, object[] args) =>
            Formatter.Composite(format, args == null ? 2 : args.Length, null, null, null, args);

        static void EndLine(int mark)
        {
            HostText.AppendChar('\n', 1);
            HostText.TakeToOutput(mark);
        }
    }
}
