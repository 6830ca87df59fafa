// Floating point on structs: operators, arrays of structs and Math.
using System;

struct Vector
{
    public double X, Y, Z;

    public Vector(double x, double y, double z) { X = x; Y = y; Z = z; }
    public double Length { get { return Math.Sqrt(X * X + Y * Y + Z * Z); } }
    public static Vector operator +(Vector a, Vector b) { return new Vector(a.X + b.X, a.Y + b.Y, a.Z + b.Z); }
    public static Vector operator -(Vector a, Vector b) { return new Vector(a.X - b.X, a.Y - b.Y, a.Z - b.Z); }
    public static Vector operator *(Vector a, double k) { return new Vector(a.X * k, a.Y * k, a.Z * k); }
}

struct Particle
{
    public Vector Position, Velocity;
}

class Program
{
    static void Main()
    {
        var particles = new Particle[100];
        for (int i = 0; i < particles.Length; i++)
            particles[i].Position = new Vector(i % 5, i / 5 % 5, i / 25);
        for (int step = 0; step < 400; step++)
        {
            for (int i = 0; i < particles.Length; i++)
                for (int j = 0; j < particles.Length; j++)
                {
                    Vector towards = particles[j].Position - particles[i].Position;
                    particles[i].Velocity += towards * (0.0001 / (1 + towards.Length));
                }
            for (int i = 0; i < particles.Length; i++)
                particles[i].Position += particles[i].Velocity;
        }
        Console.WriteLine("{0:F6}", particles[0].Position.Length);
    }
}
