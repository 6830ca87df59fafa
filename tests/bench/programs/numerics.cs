// Floating point in classes and arrays: orbits, a product of matrices, an integral and a fractal.
using System;

class Body
{
    public double X, Y, SpeedX, SpeedY, Mass;
}

static class Program
{
    static double Orbit(int steps)
    {
        var bodies = new Body[6];
        for (int i = 0; i < bodies.Length; i++)
            bodies[i] = new Body { X = i, SpeedY = i == 0 ? 0 : Math.Sqrt(100.0 / i), Mass = i == 0 ? 100 : 0.01 };
        for (int step = 0; step < steps; step++)
        {
            foreach (Body pulled in bodies)
                foreach (Body pulling in bodies)
                {
                    double dx = pulling.X - pulled.X, dy = pulling.Y - pulled.Y;
                    double squared = dx * dx + dy * dy + 1e-9;
                    double pull = 0.001 * pulling.Mass / (squared * Math.Sqrt(squared));
                    pulled.SpeedX += dx * pull;
                    pulled.SpeedY += dy * pull;
                }
            foreach (Body body in bodies)
            {
                body.X += 0.001 * body.SpeedX;
                body.Y += 0.001 * body.SpeedY;
            }
        }
        return bodies[5].X;
    }

    static double SquareOfMatrix(int size)
    {
        var matrix = new double[size][];
        for (int i = 0; i < size; i++)
        {
            matrix[i] = new double[size];
            for (int j = 0; j < size; j++)
                matrix[i][j] = 1.0 / (i + j + 1);
        }
        var product = new double[size, size];
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++)
                for (int k = 0; k < size; k++)
                    product[i, j] += matrix[i][k] * matrix[k][j];
        return product[1, 2];
    }

    static double Bell(double x) => 1 / (1 + x * x);

    static double Integral(int slices)
    {
        double sum = 0;
        for (int i = 0; i < slices; i++)
            sum += Bell((i + 0.5) / slices);
        return 4 * sum / slices;
    }

    static int PointsInside(int size)
    {
        int inside = 0;
        for (int point = 0; point < size * size; point++)
        {
            float left = 3f * (point % size) / size - 2, top = 2f * (point / size) / size - 1, x = 0, y = 0;
            int turn = 0;
            for (; turn < 100 && x * x + y * y < 4; turn++)
            {
                float next = x * x - y * y + left;
                y = 2 * x * y + top;
                x = next;
            }
            if (turn == 100)
                inside++;
        }
        return inside;
    }

    static void Main()
    {
        Console.WriteLine("{0:F3} {1:F6} {2:F6}", Orbit(100000), SquareOfMatrix(200), Integral(8000000));
        Console.WriteLine(PointsInside(400) / 100);
    }
}
