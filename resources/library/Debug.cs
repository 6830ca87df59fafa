namespace System.Diagnostics
{
    // These do nothing, as in a release build.
    public static class Debug
    {
        public static void Assert(bool condition, string message = null) { }
        public static void WriteLine(object value) { }
    }
}
