using System;

class Program
{
    static string F(int x) => "int";
    static string F(uint x) => "uint";
    static string F(long x) => "long";
    static string F(double x) => "double";
    static string F(object x) => "object";
    static string G(float x) => "float";
    static string G(ulong x) => "ulong";

    static void Main()
    {
        Console.WriteLine("{0} {1} {2} {3} {4} {5} {6}", F((byte)1), F('c'), F(1u), F(1L), F(1UL), F(1f), F(true));
        // expect: int int uint long double double object
        int variable = 1;
        Console.WriteLine("{0} {1} {2} {3}", G(1), G(-1), G(variable), G('c'));  // expect: ulong float float ulong
    }
}
