// A competitive programmer's template, with four problems solved in it.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using static System.Math;
using Edge = System.Collections.Generic.KeyValuePair<int, long>;

class DSU {
    int[] p, sz;
    public DSU(int n) { p = Enumerable.Range(0, n).ToArray(); sz = Enumerable.Repeat(1, n).ToArray(); }
    public int Find(int x) => p[x] == x ? x : p[x] = Find(p[x]);
    public bool Unite(int a, int b) {
        a = Find(a); b = Find(b);
        if (a == b) return false;
        if (sz[a] < sz[b]) P.Swap(ref a, ref b);
        p[b] = a; sz[a] += sz[b];
        return true;
    }
}

class Seg<T> {
    int n; T[] d; T e; Func<T, T, T> op;
    public Seg(int m, T e, Func<T, T, T> op) {
        for (n = 1; n < m; n <<= 1) ;
        this.e = e; this.op = op;
        d = new T[2 * n]; Array.Fill(d, e);
    }
    public T this[int i] {
        get { return d[i + n]; }
        set { for (d[i += n] = value; (i >>= 1) > 0;) d[i] = op(d[2 * i], d[2 * i + 1]); }
    }
    public T Query(int l, int r) {
        T a = e, b = e;
        for (l += n, r += n; l < r; l >>= 1, r >>= 1) {
            if ((l & 1) == 1) a = op(a, d[l++]);
            if ((r & 1) == 1) b = op(d[--r], b);
        }
        return op(a, b);
    }
}

struct Mint {
    const long MOD = (long)1e9 + 7;
    public long v;
    public static implicit operator Mint(long x) => new Mint { v = (x % MOD + MOD) % MOD };
    public static Mint operator *(Mint a, Mint b) => a.v * b.v;
    public static Mint operator /(Mint a, Mint b) => a * b.Pow(MOD - 2);
    public Mint Pow(long k) { Mint r = 1, x = this; for (; k > 0; k /= 2, x *= x) if (k % 2 > 0) r *= x; return r; }
    public override string ToString() => v.ToString();
}

class P {
    const long INF = long.MaxValue / 4;
    static Queue<string> tok = new Queue<string>(@"6 8
1 2 7  1 3 9  1 6 14  2 3 10  2 4 15  3 4 11  3 6 2  5 6 9
3 1 4 1 5 9 2 6 5 3".Split(new[] { ' ', '\n', '\r' }, StringSplitOptions.RemoveEmptyEntries));
    static StringBuilder sb = new StringBuilder();
    static int NI() => int.Parse(tok.Dequeue());
    public static void Swap<T>(ref T a, ref T b) { var t = a; a = b; b = t; }
    static bool ChMin<T>(ref T a, T b) where T : IComparable<T> { if (a.CompareTo(b) <= 0) return false; a = b; return true; }

    static void A() {
        int n = NI(), m = NI();
        var g = new List<Edge>[n];
        for (int i = 0; i < n; i++) g[i] = new List<Edge>();
        var es = new List<Tuple<long, int, int>>();
        while (m-- > 0) {
            int u = NI() - 1, v = NI() - 1; long w = NI();
            g[u].Add(new Edge(v, w)); g[v].Add(new Edge(u, w));
            es.Add(Tuple.Create(w, u, v));
        }
        var dist = Enumerable.Repeat(INF, n).ToArray();
        var pq = new SortedSet<(long d, int v)> { (dist[0] = 0, 0) };
        while (pq.Any()) {
            var c = pq.Min; pq.Remove(c);
            if (c.d > dist[c.v]) continue;
            foreach (var e in g[c.v]) if (ChMin(ref dist[e.Key], c.d + e.Value)) pq.Add((dist[e.Key], e.Key));
        }
        sb.AppendLine(string.Join(" ", dist));
        es.Sort();
        var uf = new DSU(n);
        sb.Append(es.Where(e => uf.Unite(e.Item2, e.Item3)).Sum(e => e.Item1)).Append('\n');
    }

    static void B() {
        var a = Array.ConvertAll(tok.ToArray(), int.Parse);
        var lis = new List<int>();
        foreach (var x in a) {
            int i = lis.BinarySearch(x);
            if (i < 0) i = ~i;
            if (i == lis.Count) lis.Add(x); else lis[i] = x;
        }
        var seg = new Seg<int>(a.Length, int.MinValue, Max);
        for (int i = 0; i < a.Length; i++) seg[i] = a[i];
        var cnt = new SortedDictionary<int, int>();
        foreach (var x in a) cnt[x] = cnt.GetValueOrDefault(x) + 1;
        var idx = Enumerable.Range(0, a.Length).ToArray();
        Array.Sort((int[])a.Clone(), idx);
        sb.AppendLine($"{lis.Count} {seg.Query(0, 5)} {cnt.First().Value} {cnt.Keys.Last()} {string.Join("", idx)}");
        Array.Sort(a, (x, y) => y - x);
        sb.AppendLine(string.Join(" ", new SortedSet<int>(a).GetViewBetween(2, 5)) + " " + Array.IndexOf(a, 4));
    }

    static void C() {
        string[] s = { "S..#.", ".#...", ".#.#.", "...#G" };
        int h = s.Length, w = s[0].Length;
        int[] dx = { 1, 0, -1, 0 }, dy = { 0, 1, 0, -1 };
        var d = new int[h, w];
        var seen = new HashSet<(int, int)> { (0, 0) };
        var dq = new LinkedList<(int, int)>();
        dq.AddLast((0, 0));
        while (dq.Count > 0) {
            var (y, x) = dq.First.Value; dq.RemoveFirst();
            for (int k = 0; k < 4; k++) {
                int ny = y + dy[k], nx = x + dx[k];
                if ((uint)ny >= h || (uint)nx >= w || s[ny][nx] == '#' || !seen.Add((ny, nx))) continue;
                d[ny, nx] = d[y, x] + 1; dq.AddLast((ny, nx));
            }
        }
        sb.AppendLine(d[h - 1, w - 1] + " " + seen.Count);
    }

    static long gcd(long a, long b) => b == 0 ? a : gcd(b, a % b);
    static void D() {
        var comp = new BitArray(100);
        int primes = 0;
        for (int i = 2; i < comp.Length; i++) if (!comp[i]) { primes++; for (int j = i * i; j < 100; j += i) comp[j] = true; }
        var f = new Mint[51]; f[0] = 1;
        for (int i = 1; i <= 50; i++) f[i] = f[i - 1] * i;
        sb.AppendLine($"{primes} {f[50] / f[25] / f[25]} {gcd(1L << 40, 6000)} {Convert.ToString(Abs(-37), 2).Count(c => c == '1')}");
    }

    static void Main() { A(); B(); C(); D(); Console.Out.Write(sb.ToString()); Console.Out.Flush(); }
}

// expect: 0 7 9 20 20 11
// expect: 38
// expect: 4 5 2 9 1360924875
// expect: 2 3 4 5 4
// expect: 7 15
// expect: 25 605552882 16 3
