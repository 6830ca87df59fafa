namespace System.Globalization
{
    public sealed class CultureInfo : IFormatProvider
    {
        static CultureInfo invariant;

        CultureInfo() { }

        public static CultureInfo InvariantCulture => invariant ?? (invariant = new CultureInfo());
        public override string ToString() => "";
    }
}
