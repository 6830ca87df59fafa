// Bursts of sparks, each with a position that is replaced at every frame.
using System;

class Vector
{
    public double x, y;

    public Vector(double across, double up) { x = across; y = up; }
    public Vector Plus(Vector other) { return new Vector(x + other.x, y + other.y); }
    public Vector Times(double factor) { return new Vector(x * factor, y * factor); }
}

class Spark
{
    public Vector place, speed;
    public int frames;
}

class Program
{
    static long state = 2027;

    static int Pick(int bound)
    {
        state = (state * 16807) % 2147483647;
        return (int)(state % bound);
    }

    static Spark[] sparks = new Spark[30000];

    static void Main()
    {
        Vector gravity = new Vector(0, -0.1);
        double height = 0;
        for (int frame = 0; frame < 160; frame++)
        {
            for (int i = 0; i < sparks.Length; i++)
            {
                Spark spark = sparks[i];
                if (spark == null || spark.frames == 0)
                {
                    spark = sparks[i] = new Spark();
                    spark.place = new Vector(0, 0);
                    spark.speed = new Vector(Pick(20) - 10, Pick(30));
                    spark.frames = 5 + Pick(60);
                }
                spark.speed = spark.speed.Plus(gravity).Times(0.99);
                spark.place = spark.place.Plus(spark.speed.Times(0.5));
                spark.frames--;
                height += spark.place.y;
            }
        }
        Console.WriteLine((long)(height / 1000));
    }
}
