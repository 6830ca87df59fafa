using System;

class Program
{
    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", Math.Sqrt(2), Math.Sqrt(-1), Math.Pow(2, 10), Math.Exp(1),
                          Math.Log(Math.E), Math.Log(8, 2), Math.Log10(1e3));
        // expect: 1.4142135623731 NaN 1024 2.71828182845905 1 3 3
        Console.WriteLine("{0:F6} {1:F6} {2:F6} {3:F6}", Math.Sin(1), Math.Cos(1), Math.Tan(1),
                          Math.Atan2(1, -1) / Math.PI);  // expect: 0.841471 0.540302 1.557408 0.750000
        Console.WriteLine("{0:F6} {1:F6} {2:F6} {3:F6}", Math.Asin(0.5), Math.Acos(0.5), Math.Atan(2), Math.Cbrt(27));
        // expect: 0.523599 1.047198 1.107149 3.000000
        Console.WriteLine("{0:F6} {1:F6} {2:F6}", Math.Sinh(1), Math.Cosh(1), Math.Tanh(1));
        // expect: 1.175201 1.543081 0.761594
    }
}
