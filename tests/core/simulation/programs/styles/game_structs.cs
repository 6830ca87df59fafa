// A game programmer's fixed-step simulation: structs, pools and no garbage in the frame loop.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Text;

public struct Vec2 : IEquatable<Vec2>
{
    public float X, Y;
    public static readonly Vec2 Zero = default(Vec2);

    public Vec2(float x, float y) { X = x; Y = y; }

    public float Length => (float)Math.Sqrt(X * X + Y * Y);
    public Vec2 Normalized => Length > float.Epsilon ? this / Length : Zero;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.X + b.X, a.Y + b.Y);
    public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.X - b.X, a.Y - b.Y);
    public static Vec2 operator *(Vec2 a, float k) => new Vec2(a.X * k, a.Y * k);
    public static Vec2 operator /(Vec2 a, float k) => a * (1f / k);
    public static explicit operator Cell(Vec2 v) => new Cell((int)Math.Floor(v.X / 4), (int)Math.Floor(v.Y / 4));

    public bool Equals(Vec2 other) => X == other.X && Y == other.Y;
    public override string ToString() => $"({X:F1}, {Y:F1})";
}

public struct Cell : IEquatable<Cell>
{
    public readonly short Column, Row;

    public Cell(int column, int row) { Column = (short)column; Row = (short)row; }

    public bool Equals(Cell other) => Column == other.Column && Row == other.Row;
    public override bool Equals(object obj) => obj is Cell cell && Equals(cell);
    public override int GetHashCode() { unchecked { return Column * 73856093 ^ Row * 19349663; } }
}

[Flags]
public enum Traits : byte { None = 0, Alive = 1 << 0, Hostile = 1 << 1, Stunned = 1 << 2 }

public struct Entity
{
    public Vec2 Position, Velocity;
    public Traits Traits;
    public int Health;
}

public class Pool<T> where T : class, new()
{
    readonly Stack<T> m_Free = new Stack<T>(8);
    public int Created { get; private set; }

    public T Rent()
    {
        if (m_Free.Count > 0) return m_Free.Pop();
        Created++;
        return new T();
    }

    public void Return(T item) => m_Free.Push(item);
}

public readonly struct Box
{
    public readonly Vec2 Min, Max;

    public Box(Vec2 centre, float half) { Min = centre - new Vec2(half, half); Max = centre + new Vec2(half, half); }

    public bool Raycast(Vec2 from, Vec2 direction, out float distance)
    {
        float x0 = (Min.X - from.X) / direction.X, x1 = (Max.X - from.X) / direction.X;
        float y0 = (Min.Y - from.Y) / direction.Y, y1 = (Max.Y - from.Y) / direction.Y;
        distance = MathF.Max(MathF.Min(x0, x1), MathF.Min(y0, y1));
        return distance >= 0f && distance <= MathF.Min(MathF.Max(x0, x1), MathF.Max(y0, y1));
    }
}

public sealed class Ring<T> where T : struct
{
    readonly T[] m_Items;
    int m_Written;

    public Ring(int powerOfTwo) { m_Items = new T[powerOfTwo]; }

    public void Push(T item) => m_Items[m_Written++ & (m_Items.Length - 1)] = item;
    public Enumerator GetEnumerator() => new Enumerator(this);

    public struct Enumerator
    {
        readonly Ring<T> m_Ring;
        int m_At;

        internal Enumerator(Ring<T> ring) { m_Ring = ring; m_At = Math.Max(0, ring.m_Written - ring.m_Items.Length) - 1; }
        public T Current => m_Ring.m_Items[m_At & (m_Ring.m_Items.Length - 1)];
        public bool MoveNext() => ++m_At < m_Ring.m_Written;
    }
}

public struct ShotEvent { public int Target; public float Distance, Degrees; }

public static class Bus<T> where T : struct
{
    public static event Action<T> Raised = delegate { };
    public static void Raise(T message) => Raised(message);
}

public sealed class Turret
{
    enum State : byte { Idle, Aiming, Cooling, Count }

    const float Rad2Deg = 180f / MathF.PI;
    static readonly Vec2 s_Muzzle = new Vec2(8f, 8f);
    readonly ushort[] m_FramesIn = new ushort[(int)State.Count];
    State m_State;
    float m_Angle, m_Heat;

    public void Update(Entity[] entities)
    {
        m_FramesIn[(int)m_State]++;
        int target = Array.FindIndex(entities, e => (e.Traits & Traits.Hostile) != 0);
        switch (m_State)
        {
            case State.Idle:
                if (target < 0) break;
                m_State = State.Aiming;
                goto case State.Aiming;
            case State.Aiming:
                Vec2 to = entities[target].Position - s_Muzzle;
                m_Angle += Math.Clamp(MathF.Atan2(to.Y, to.X) - m_Angle, -0.3f, 0.3f);
                var aim = new Vec2(MathF.Cos(m_Angle), MathF.Sin(m_Angle));
                if (!new Box(entities[target].Position, 0.5f).Raycast(s_Muzzle, aim, out float distance)) break;
                Bus<ShotEvent>.Raise(new ShotEvent { Target = target, Distance = distance, Degrees = MathF.Round(m_Angle * Rad2Deg) });
                m_Heat = 1f;
                m_State++;
                break;
            case State.Cooling:
                if ((m_Heat *= MathF.Exp(-0.4f)) < 0.1f) m_State = default;
                break;
        }
    }

    public byte[] Save()
    {
        var bytes = new byte[1 + m_FramesIn.Length * sizeof(ushort)];
        bytes[0] = (byte)m_State;
        Buffer.BlockCopy(m_FramesIn, 0, bytes, 1, bytes.Length - 1);
        return bytes;
    }
}

public class World
{
    const float Dt = 1f / 8f;
    const int Size = 16;

    readonly Entity[] m_Entities = new Entity[12];
    readonly Dictionary<Cell, List<int>> m_Grid = new Dictionary<Cell, List<int>>();
    readonly Pool<List<int>> m_Lists = new Pool<List<int>>();
    readonly Queue<(int frame, int victim)> m_Deaths = new Queue<(int, int)>();
    readonly List<IEnumerator<int>> m_Coroutines = new List<IEnumerator<int>>();
    uint m_Seed = 0x9E3779B9u;

    float NextFloat()
    {
        m_Seed ^= m_Seed << 13;
        m_Seed ^= m_Seed >> 17;
        m_Seed ^= m_Seed << 5;
        return (m_Seed & 0xFF) / 256f;
    }

    public World()
    {
        for (int i = 0; i < m_Entities.Length; ++i)
        {
            ref Entity e = ref m_Entities[i];
            e.Position = new Vec2(NextFloat(), NextFloat()) * Size;
            e.Velocity = new Vec2(MathF.Cos(i), MathF.Sin(i)).Normalized * 3f;
            e.Traits = Traits.Alive | (i % 3 == 0 ? Traits.Hostile : Traits.None);
            e.Health = 3;
        }
    }

    static void Bounce(ref float position, ref float speed)
    {
        if (position < 0 || position > Size) speed = -speed;
        position = Math.Clamp(position, 0f, Size);
    }

    IEnumerator<int> Stun(int id, int frames)
    {
        m_Entities[id].Traits |= Traits.Stunned;
        while (frames-- > 0) yield return frames;
        m_Entities[id].Traits &= ~Traits.Stunned;
    }

    public void Step(int frame)
    {
        foreach (var pair in m_Grid)
        {
            pair.Value.Clear();
            m_Lists.Return(pair.Value);
        }
        m_Grid.Clear();

        for (int i = 0; i < m_Entities.Length; ++i)
        {
            ref var e = ref m_Entities[i];
            if ((e.Traits & Traits.Alive) == 0) continue;
            e.Position += e.Velocity * Dt;
            Bounce(ref e.Position.X, ref e.Velocity.X);
            Bounce(ref e.Position.Y, ref e.Velocity.Y);
            if (!m_Grid.TryGetValue((Cell)e.Position, out List<int> bucket))
                m_Grid.Add((Cell)e.Position, bucket = m_Lists.Rent());
            bucket.Add(i);
        }

        foreach (List<int> bucket in m_Grid.Values)
            foreach (int a in bucket)
                foreach (int b in bucket)
                    if ((m_Entities[a].Traits & Traits.Hostile) != 0 && m_Entities[b].Traits == Traits.Alive)
                        Hit(frame, b);

        for (int i = m_Coroutines.Count - 1; i >= 0; --i)
            if (!m_Coroutines[i].MoveNext()) m_Coroutines.RemoveAt(i);
    }

    void Hit(int frame, int victim)
    {
        Debug.Assert(m_Entities[victim].Health > 0, "hit a corpse");
        if (--m_Entities[victim].Health > 0)
        {
            m_Coroutines.Add(Stun(victim, 4));
            return;
        }
        m_Entities[victim].Traits = Traits.None;
        m_Deaths.Enqueue((frame, victim));
    }

    public void Draw(StringBuilder sb)
    {
        sb.Length = 0;
        foreach (var e in m_Entities)
            if (e.Traits.HasFlag(Traits.Alive))
                sb.Append(e.Position).Append(' ').Append(e.Traits).Append(" hp=").Append(e.Health).AppendLine();
        while (m_Deaths.Count != 0)
        {
            var (frame, victim) = m_Deaths.Dequeue();
            sb.AppendFormat("frame {0:000}: {1} died\n", frame, victim);
        }
        sb.Append("lists: ").Append(m_Lists.Created);
    }

    static void Main()
    {
        var world = new World();
        var sb = new StringBuilder(256);
        var turret = new Turret();
        var shots = new Ring<ShotEvent>(4);
        Bus<ShotEvent>.Raised += shot => shots.Push(shot);
        for (int frame = 0; frame < 60; frame++)
        {
            world.Step(frame);
            turret.Update(world.m_Entities);
        }
        foreach (var shot in shots) Console.WriteLine($"shot {shot.Target} at {shot.Distance:0.0}, {shot.Degrees} degrees");
        Console.WriteLine("save: " + BitConverter.ToString(turret.Save()));
        world.Draw(sb);
        Console.WriteLine(sb);
    }
}

// expect: shot 0 at 8.3, -28 degrees
// expect: shot 0 at 6.5, -36 degrees
// expect: shot 0 at 4.5, -53 degrees
// expect: shot 0 at 3.6, -87 degrees
// expect: save: 02-08-00-0A-00-2A-00
// expect: (8.1, 3.9) Alive, Hostile hp=3
// expect: (15.8, 1.8) Alive hp=1
// expect: (8.9, 15.1) Alive, Hostile hp=3
// expect: (2.5, 2.5) Alive, Hostile hp=3
// expect: (12.6, 13.2) Alive, Hostile hp=3
// expect: frame 013: 8 died
// expect: frame 022: 4 died
// expect: frame 025: 2 died
// expect: frame 026: 10 died
// expect: frame 027: 11 died
// expect: frame 032: 5 died
// expect: frame 056: 7 died
// expect: lists: 11
