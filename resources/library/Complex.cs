namespace System.Numerics
{
    public struct Complex : IEquatable<Complex>, IFormattable
    {
        public Complex(double real, double imaginary)
        {
            Real = real;
            Imaginary = imaginary;
        }

        public static Complex Zero => 0;
        public static Complex One => 1;
        public static Complex ImaginaryOne => new Complex(0, 1);

        public double Real { get; }
        public double Imaginary { get; }
        public double Magnitude => Abs(this);
        public double Phase => Math.Atan2(Imaginary, Real);

        public static Complex FromPolarCoordinates(double magnitude, double phase) =>
            new Complex(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));
        public static Complex Conjugate(Complex value) => new Complex(value.Real, -value.Imaginary);
        public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);

        // This and division work with the ratio of the parts, because their squares could overflow.
        public static double Abs(Complex value)
        {
            double x = Math.Abs(value.Real), y = Math.Abs(value.Imaginary);
            if (double.IsInfinity(x) || double.IsInfinity(y))
                return double.PositiveInfinity;
            double larger = Math.Max(x, y), ratio = Math.Min(x, y) / larger;
            return larger == 0 ? 0 : larger * Math.Sqrt(1 + ratio * ratio);
        }

        public static Complex operator /(Complex a, Complex b)
        {
            if (Math.Abs(b.Imaginary) > Math.Abs(b.Real))
                return new Complex(a.Imaginary, -a.Real) / new Complex(b.Imaginary, -b.Real);
            double ratio = b.Imaginary / b.Real, scale = b.Real + b.Imaginary * ratio;
            return new Complex((a.Real + a.Imaginary * ratio) / scale, (a.Imaginary - a.Real * ratio) / scale);
        }

        public static implicit operator Complex(double value) => new Complex(value, 0);
        public static Complex operator -(Complex a) => new Complex(-a.Real, -a.Imaginary);
        public static Complex operator +(Complex a, Complex b) =>
            new Complex(a.Real + b.Real, a.Imaginary + b.Imaginary);
        public static Complex operator -(Complex a, Complex b) => a + -b;
        public static Complex operator *(Complex a, Complex b) =>
            new Complex(a.Real * b.Real - a.Imaginary * b.Imaginary, a.Real * b.Imaginary + a.Imaginary * b.Real);
        public static bool operator ==(Complex a, Complex b) => a.Real == b.Real && a.Imaginary == b.Imaginary;
        public static bool operator !=(Complex a, Complex b) => !(a == b);

        public bool Equals(Complex value) => Real.Equals(value.Real) && Imaginary.Equals(value.Imaginary);
        public override bool Equals(object obj) => obj is Complex other && this == other;
        public override int GetHashCode() => HashCode.Combine(Real, Imaginary);
        public override string ToString() => ToString(null);
        public string ToString(string format, IFormatProvider provider = null) =>
            "(" + Real.ToString(format) + ", " + Imaginary.ToString(format) + ")";
    }
}
