namespace System.Globalization
{
    public enum NumberStyles { Integer = 7, Float = 167, HexNumber = 515 }

    public sealed class CultureInfo : IFormatProvider
    {
        static CultureInfo invariant;

        CultureInfo() { }

        public static CultureInfo InvariantCulture => invariant ?? (invariant = new CultureInfo());
        public static CultureInfo CurrentCulture => InvariantCulture;
        public override string ToString() => "";
    }
}
