// A scientist's numerical routines, translated from Fortran.
using System;
using System.Numerics;

public class Numerics
{
    const double EPS = 1.0E-12;
    delegate double Fn(double x);
    delegate void Derivs(double t, double[] y, double[] dydt);

    static void LuDecompose(double[,] a, int[] indx, out double d)
    {
        int n = a.GetUpperBound(0) + 1, i, j, k;
        d = 1.0;
        for (k = 0; k < n; k++)
        {
            int imax = k;
            for (i = k + 1; i < n; i++)
                if (Math.Abs(a[i, k]) > Math.Abs(a[imax, k])) imax = i;
            if (Math.Abs(a[imax, k]) < EPS) throw new ArithmeticException("singular matrix");
            if (imax != k)
            {
                for (j = 0; j < n; j++)
                {
                    double dum = a[imax, j];
                    a[imax, j] = a[k, j];
                    a[k, j] = dum;
                }
                d = -d;
            }
            indx[k] = imax;
            for (i = k + 1; i < n; i++)
            {
                a[i, k] /= a[k, k];
                for (j = k + 1; j < n; j++) a[i, j] -= a[i, k] * a[k, j];
            }
        }
    }

    static double Simpson(Fn f, double a, double b, int n = 64)
    {
        double h = (b - a) / n, s = f(a) + f(b);
        for (int i = 1; i < n; i++) s += (i % 2 == 1 ? 4 : 2) * f(a + i * h);
        return s * h / 3;
    }

    static double Bisect(Fn f, double lo, double hi, out int iter)
    {
        iter = 0;
    again:
        double mid = 0.5 * (lo + hi);
        if (hi - lo < 1e-9) goto done;
        if (Math.Sign(f(mid)) == Math.Sign(f(lo))) lo = mid; else hi = mid;
        iter++;
        goto again;
    done:
        return mid;
    }

    static void Midpoint(Derivs f, ref double t, double[] y, double h)
    {
        double[] k = new double[y.Length], yt = new double[y.Length];
        Buffer.BlockCopy(y, 0, yt, 0, y.Length * sizeof(double));
        f(t, y, k);
        for (int i = 0; i < y.Length; i++) yt[i] += h / 2 * k[i];
        f(t + h / 2, yt, k);
        for (int i = 0; i < y.Length; i++) y[i] += h * k[i];
        t += h;
    }

    static double Gauss(Random rng)
    {
        double u = 1.0 - rng.NextDouble(), v = rng.NextDouble();
        return Math.Sqrt(-2.0 * Math.Log(u)) * Math.Cos(2.0 * Math.PI * v);
    }

    static void Fft(Complex[] z)
    {
        int n = z.Length;
        for (int i = 1, j = 0; i < n; i++)
        {
            int m = n >> 1;
            for (; (j & m) != 0; m >>= 1) j ^= m;
            j ^= m;
            if (i < j) { Complex tmp = z[i]; z[i] = z[j]; z[j] = tmp; }
        }
        for (int len = 2; len <= n; len *= 2)
            for (int i = 0; i < n; i += len)
                for (int k = 0; k < len / 2; k++)
                {
                    Complex w = Complex.FromPolarCoordinates(1.0, -2 * Math.PI * k / len) * z[i + k + len / 2];
                    z[i + k + len / 2] = z[i + k] - w;
                    z[i + k] += w;
                }
    }

    // Thomas algorithm; r is overwritten with the solution.
    static void Tridag(double a, double b, double c, double[] r)
    {
        int n = r.Length;
        double[] gam = new double[n];
        double bet = b;
        r[0] /= bet;
        for (int j = 1; j < n; j++)
        {
            gam[j] = c / bet;
            bet = b - a * gam[j];
            r[j] = (r[j] - a * r[j - 1]) / bet;
        }
        for (int j = n - 2; j >= 0; j--) r[j] -= gam[j + 1] * r[j + 1];
    }

    static double PowerMethod(double[][] m, ref double[] v)
    {
        double lambda = 0, old;
        do
        {
            old = lambda;
            double[] w = new double[v.Length];
            for (int i = 0; i < v.Length; i++)
                for (int j = 0; j < v.Length; j++) w[i] += m[i][j] * v[j];
            lambda = 0;
            foreach (double x in w) lambda = Math.Max(lambda, Math.Abs(x));
            for (int i = 0; i < w.Length; i++) w[i] /= lambda;
            v = w;
        } while (Math.Abs(lambda - old) > 1d / 1e10);
        return lambda;
    }

    struct Fit { public double Slope, Intercept, R2; }

    static Fit LinFit(double[] x, double[] y)
    {
        double sx = 0, sy = 0, sxx = 0, sxy = 0, syy = 0, n = x.LongLength;
        for (long i = 0; i < x.LongLength; i++)
        {
            sx += x[i]; sy += y[i];
            sxx += x[i] * x[i]; sxy += x[i] * y[i]; syy += y[i] * y[i];
        }
        Fit fit;
        fit.Slope = (n * sxy - sx * sy) / (n * sxx - sx * sx);
        fit.Intercept = (sy - fit.Slope * sx) / n;
        fit.R2 = fit.Slope * (n * sxy - sx * sy) / (n * syy - sy * sy);
        return fit;
    }

    static double Ising(Random rng, double temp)
    {
        const int L = 4;
        sbyte[,,] s = new sbyte[L, L, L];
        for (int i = 0; i < s.Length; i++) s[i / (L * L), i / L % L, i % L] = 1;
        for (int flip = 0; flip < 400; flip++)
        {
            int i = rng.Next(L), j = rng.Next(L), k = rng.Next(L);
            int field = s[(i + 1) % L, j, k] + s[(i + L - 1) % L, j, k] + s[i, (j + 1) % L, k]
                      + s[i, (j + L - 1) % L, k] + s[i, j, (k + 1) % L] + s[i, j, (k + L - 1) % L];
            if (rng.NextDouble() < Math.Exp(-2 * s[i, j, k] * field / temp)) s[i, j, k] *= -1;
        }
        int total = 0;
        foreach (sbyte spin in s) total += spin;
        return (double)total / s.Length;
    }

    // Neville's algorithm: the polynomial through (xa, ya), at x.
    static double Polint(double[] xa, double[] ya, double x)
    {
        double[] p = new double[ya.Length];
        ya.CopyTo(p, 0);
        for (int m = 1; m < p.Length; m++)
            for (int i = 0; i < p.Length - m; i++)
                p[i] = ((x - xa[i + m]) * p[i] + (xa[i] - x) * p[i + 1]) / (xa[i] - xa[i + m]);
        return p[0];
    }

    static void Spectrum()
    {
        Complex[] z = new Complex[32];
        for (int i = 0; i < z.Length; i++) z[i] = Math.Cos(2 * Math.PI * 3 * i / 32 + 0.5) + 0.25;
        Fft(z);
        for (int k = 0; k < z.Length / 2; k++)
            if (z[k].Magnitude > 1e-9) Console.WriteLine("mode {0}: {1:F3} phase {2:F3}", k, Complex.Abs(z[k]) / 32, z[k].Phase);
        Console.WriteLine("{0} {1:F3}", Complex.Conjugate(new Complex(1, 2)) / 2, Complex.Exp(Complex.ImaginaryOne));
    }

    static void Diffusion()
    {
        const int NX = 19, NT = 12;
        const double DX = 1.0 / (NX + 1), DT = 2.5e-3, R = DT / (DX * DX);
        double[] u = new double[NX], time = new double[NT], logPeak = new double[NT];
        for (int i = 0; i < NX; i++) u[i] = Math.Sin(Math.PI * (i + 1) * DX);
        for (int n = 0; n < NT; n++)
        {
            Tridag(-R, 1 + 2 * R, -R, u);
            time[n] = (n + 1) * DT;
            logPeak[n] = Math.Log10(u[NX / 2]);
        }
        Fit fit = LinFit(time, logPeak);
        Console.WriteLine("decay {0:G5} (exact {1:G5}), r2 {2:F6}", -fit.Slope * Math.Log(10), Math.PI * Math.PI, fit.R2);
    }

    public static void Main()
    {
        double[,] a = { { 2, 1, -1 }, { -3, -1, 2 }, { -2, 1, 2 } };
        double[,] lu = (double[,])a.Clone();
        double det;
        LuDecompose(lu, new int[3], out det);
        for (int i = 0; i < 3; i++) det *= lu[i, i];
        double norm = 0;
        foreach (double x in a) norm += Math.Pow(x, 2);
        Console.WriteLine("det = {0,12:E4}  norm = {1:0.####}  rank {2}", det, Math.Sqrt(norm), a.Rank);
        try
        {
            LuDecompose(new double[2, 2], new int[2], out det);
        }
        catch (ArithmeticException ex)
        {
            Console.WriteLine("LU failed: " + ex.Message);
        }

        Console.WriteLine("erf(1) = {0:F8}", 2 / Math.Sqrt(Math.PI) * Simpson(delegate (double x) { return Math.Exp(-x * x); }, 0, 1));
        Console.WriteLine("int sinh = {0:F6}", Simpson(new Fn(Math.Sinh), b: 2, a: 0, n: 128));
        int iter;
        double root = Bisect(x => Math.Cos(x) - x, 0, 1, out iter);
        Console.WriteLine("root = " + root.ToString("0.000000e+00") + " after " + iter + " steps");

        double t = 0;
        double[] y = { 1, 0 };
        for (int step = 1; step <= 40; step++)
        {
            Midpoint((time, s, ds) => { ds[0] = s[1]; ds[1] = -Math.Sin(s[0]); }, ref t, y, 0.05);
            if (step % 10 == 0) Console.WriteLine("{0,5:F2} {1,10:+0.0000;-0.0000} {2,10:F4}", t, y[0], y[1]);
        }

        Random rng = new Random(12345);
        double[] sample = new double[400];
        int[] hist = new int[7];
        for (int i = 0; i < sample.Length; i++)
        {
            sample[i] = Gauss(rng);
            hist[Math.Min(6, Math.Max(0, Convert.ToInt32(sample[i]) + 3))]++;
        }
        Array.Sort(sample);
        Console.WriteLine("median {0:F4}, {1:P1} positive", sample[200], Array.FindAll(sample, x => x > 0).Length / 400.0);
        for (int i = 0; i < hist.Length; i++) Console.WriteLine("{0,2} |{1}|", i - 3, "".PadRight(hist[i] / 8, '*'));

        double[] h2 = { 1 / 4.0, 1 / 16.0, 1 / 64.0 };
        double[] slopes = Array.ConvertAll(h2, s => Math.Sinh(Math.Sqrt(s)) / Math.Sqrt(s));
        Console.WriteLine("extrapolation error {0:0.00E+0}", Polint(h2, slopes, 0) - 1);
        Spectrum();
        Diffusion();
        double[] vec = { 1, 1, 1 };
        double top = PowerMethod(new[] { new[] { 4.0, 1, 0 }, new[] { 1.0, 3, 1 }, new[] { 0.0, 1, 2 } }, ref vec);
        Console.WriteLine("lambda {0:F6} v = {1}", top, String.Join(" ", Array.ConvertAll(vec, x => x.ToString("F4"))));
        for (double temp = 3; temp <= 7; temp += 2) Console.WriteLine("T {0:F1} m {1,7:F4}", temp, Ising(rng, temp));
        Console.WriteLine("{0:F6} {1:F6} {2:e3}", Math.Cbrt(10), Math.Tanh(0.5), 6.02214076e23 * 1.380649e-23);

        double eps = 1;
        while (1 + eps / 2 > 1) eps /= 2;
        Console.WriteLine("eps {0} bits {1:X16} log2 {2}", eps, BitConverter.DoubleToInt64Bits(eps), Math.Round(Math.Log(eps, 2)));
        Console.WriteLine("{0} {1} {2}", double.IsNaN(Math.Acos(2)), Math.IEEERemainder(11, 3), Math.Round(2.5, MidpointRounding.AwayFromZero));
    }
}

// expect: det = -1.0000E+000  norm = 5.3852  rank 2
// expect: LU failed: singular matrix
// expect: erf(1) = 0.84270079
// expect: int sinh = 2.762196
// expect: root = 7.390851e-01 after 30 steps
// expect:  0.50    +0.8960    -0.4110
// expect:  1.00    +0.5999    -0.7551
// expect:  1.50    +0.1665    -0.9444
// expect:  2.00    -0.3068    -0.9089
// expect: median 0.0338, 51.5 % positive
// expect: -3 ||
// expect: -2 |**|
// expect: -1 |**********|
// expect:  0 |********************|
// expect:  1 |*************|
// expect:  2 |**|
// expect:  3 ||
// expect: extrapolation error 4.87E-8
// expect: mode 0: 0.250 phase 0.000
// expect: mode 3: 0.500 phase 0.500
// expect: (0.5, -1) (0.540, 0.841)
// expect: decay 9.73 (exact 9.8696), r2 1.000000
// expect: lambda 5.000000 v = 1.0000 0.9200 0.4400
// expect: T 3.0 m  0.9375
// expect: T 5.0 m  0.7188
// expect: T 7.0 m  0.4375
// expect: 2.154435 0.462117 8.314e+000
// expect: eps 2.22044604925031E-16 bits 3CB0000000000000 log2 -52
// expect: True -1 3
