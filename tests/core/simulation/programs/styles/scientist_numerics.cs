// A scientist's numerical routines, translated from Fortran.
using System;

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
// expect: eps 2.22044604925031E-16 bits 3CB0000000000000 log2 -52
// expect: True -1 3
