using GcLab.Internal;

namespace System
{
    // Knuth's subtractive generator (The Art of Computer Programming, volume 2, section 3.6), with the lag and
    // modulus that make a seed give the same numbers as in Mono.
    public class Random
    {
        const int Size = 55;
        const int Lag = 21;
        const int Modulus = int.MaxValue;
        const int GoldenRatioDigits = 161803398;

        static int unseeded;
        static Random shared;

        readonly int[] ring = new int[Size];
        int position;

        // Not seeded from the clock, so that the program does the same work under every setting.
        public Random() : this(++unseeded) { }

        public static Random Shared => shared ??= new Random();

        public Random(int Seed)
        {
            int previous = GoldenRatioDigits - (Seed == int.MinValue ? Modulus : Math.Abs(Seed)), current = 1;
            ring[Size - 1] = previous;
            for (int i = 1; i < Size; i++)
            {
                int slot = Lag * i % Size - 1;
                ring[slot] = current;
                current = Subtract(previous, current);
                previous = ring[slot];
            }
            for (int i = 0; i < 4 * Size; i++)
                ring[i % Size] = Subtract(ring[i % Size], ring[(i + 31) % Size]);
        }

        static int Subtract(int a, int b) => a - b < 0 ? a - b + Modulus : a - b;

        int Step()
        {
            int at = position;
            int value = ring[at] - ring[at < Size - Lag ? at + Lag : at + Lag - Size];
            position = at == Size - 1 ? 0 : at + 1;
            return ring[at] = value < 0 ? value + Modulus : value == Modulus ? value - 1 : value;
        }

        public virtual int Next() => Step();
        public virtual double NextDouble() => Step() * (1.0 / Modulus);

        public virtual int Next(int maxValue)
        {
            if (maxValue < 0)
                throw new ArgumentOutOfRangeException("maxValue", "'maxValue' must be greater than zero.");
            return (int)(Step() * (1.0 / Modulus) * maxValue);
        }

        public virtual int Next(int minValue, int maxValue)
        {
            Require.InRange(minValue <= maxValue, "minValue", "'minValue' cannot be greater than maxValue.");
            long range = (long)maxValue - minValue;
            return (int)((long)((range <= Modulus ? Step() * (1.0 / Modulus) : WideFraction()) * range) + minValue);
        }

        // One step has 31 bits, so a second one gives the sign.
        double WideFraction()
        {
            double value = Step();
            return ((Step() % 2 == 0 ? -value : value) + (Modulus - 1)) / (2.0 * Modulus - 1);
        }

        public virtual void NextBytes(byte[] buffer)
        {
            Require.NotNull(buffer, "buffer");
            for (int i = 0; i < buffer.Length; i++)
                buffer[i] = (byte)Step();
        }
    }
}
