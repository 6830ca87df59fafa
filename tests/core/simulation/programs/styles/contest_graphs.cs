// A competitive programmer's template, with ten problems solved in it.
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

class BIT {
    readonly long[] t;
    public BIT(int n) => t = new long[n + 1];
    public void Add(int i, long x) { for (++i; i < t.Length; i += i & -i) t[i] += x; }
    public long Sum(int r) { long s = 0; for (; r > 0; r &= r - 1) s += t[r]; return s; }
}

class Heap<T> {
    List<T> a = new List<T>(); IComparer<T> c;
    public Heap(Comparison<T> f = null) { c = f == null ? Comparer<T>.Default : Comparer<T>.Create(f); }
    public int Count => a.Count;
    void Swap(int i, int j) { T t = a[i]; a[i] = a[j]; a[j] = t; }
    public void Push(T x) {
        a.Add(x);
        for (int i = a.Count - 1, p; i > 0 && c.Compare(a[i], a[p = (i - 1) / 2]) < 0; i = p) Swap(i, p);
    }
    public T Pop() {
        T r = a[0]; a[0] = a.Last(); a.RemoveAt(a.Count - 1);
        for (int i = 0, j; (j = 2 * i + 1) < a.Count; i = j) {
            if (j + 1 < a.Count && c.Compare(a[j + 1], a[j]) < 0) j++;
            if (c.Compare(a[i], a[j]) <= 0) break;
            Swap(i, j);
        }
        return r;
    }
}

class Dinic {
    class E { public int to, rev; public long cap; }
    List<E>[] g; int[] lv, it;
    public Dinic(int n) { g = new int[n].Select(_ => new List<E>()).ToArray(); lv = new int[n]; it = new int[n]; }
    public void Add(int u, int v, long c) {
        g[u].Add(new E { to = v, cap = c, rev = g[v].Count });
        g[v].Add(new E { to = u, rev = g[u].Count - 1 });
    }
    long Dfs(int v, int t, long f) {
        if (v == t) return f;
        ref int i = ref it[v];
        for (; i < g[v].Count; i++) {
            var e = g[v][i];
            if (e.cap == 0 || lv[e.to] != lv[v] + 1) continue;
            long d = Dfs(e.to, t, Min(f, e.cap));
            if (d > 0) { e.cap -= d; g[e.to][e.rev].cap += d; return d; }
        }
        return 0;
    }
    public long Flow(int s, int t) {
        for (long res = 0; ;) {
            Array.Fill(lv, -1); Array.Clear(it, 0, it.Length);
            var q = new Queue<int>(new[] { s }); lv[s] = 0;
            while (q.TryDequeue(out int v))
                foreach (var e in g[v]) if (e.cap > 0 && lv[e.to] < 0) { lv[e.to] = lv[v] + 1; q.Enqueue(e.to); }
            if (lv[t] < 0) return res;
            for (long f; (f = Dfs(s, t, long.MaxValue)) > 0;) res += f;
        }
    }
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

    static ulong rs = 88172645463325252UL;
    static int Rnd(int n) { rs ^= rs << 7; rs ^= rs >> 9; return (int)(rs % (ulong)n); }
    // inversions, after compressing coordinates
    static void E() {
        var a = new int[200].Select(_ => Rnd((int)1e9)).ToArray();
        var xs = a.Distinct().OrderBy(x => x).ToArray();
        var bit = new BIT(xs.Length); long inv = 0;
        for (int i = 0; i < a.Length; i++) {
            int k = Array.BinarySearch(xs, a[i]);
            inv += i - bit.Sum(k + 1); bit.Add(k, 1);
        }
        var h = new Heap<long>(); long cost = 0;
        Array.ForEach(a, x => h.Push(x));
        while (h.Count > 1) { long s = checked(h.Pop() + h.Pop()); cost += s; h.Push(s); }
        sb.AppendFormat("{0} {1} {2}", inv, cost, DivRem(cost, 1000L, out long rem) + rem).AppendLine();
    }

    static void F() {
        const int N = 8;
        var mf = new Dinic(2 * N + 2);
        for (int i = 0; i < N; i++) {
            mf.Add(2 * N, i, 1); mf.Add(N + i, 2 * N + 1, 1);
            for (int j = 0; j < N; j++) if (Rnd(4) == 0) mf.Add(i, N + j, 1);
        }
        sb.Append(mf.Flow(2 * N, 2 * N + 1)).AppendLine();
    }

    // shortest tour, over subsets
    static void G() {
        var p = new (int x, int y)[7];
        for (int i = 0; i < p.Length; i++) p[i] = (Rnd(100), Rnd(100));
        int n = p.Length;
        Func<int, int, double> D2 = (i, j) => Sqrt(Pow(p[i].x - p[j].x, 2) + Pow(p[i].y - p[j].y, 2));
        var dp = Enumerable.Range(0, 1 << n).Select(_ => Enumerable.Repeat(double.PositiveInfinity, n).ToArray()).ToArray();
        dp[1][0] = 0;
        for (int S = 1; S < 1 << n; S++) for (int i = 0; i < n; i++) if ((S >> i & 1) != 0)
            for (int j = 0; j < n; j++) if ((~S >> j & 1) != 0) ChMin(ref dp[S | 1 << j][j], dp[S][i] + D2(i, j));
        sb.AppendLine(dp.Last().Select((d, i) => d + D2(i, 0)).Min().ToString("F10"));
    }

    static void H() {
        var s = "abracadabra"; int n = s.Length;
        var z = new int[n];
        for (int i = 1, l = 0, r = 0; i < n; i++) {
            if (i < r) z[i] = Min(r - i, z[i - l]);
            while (i + z[i] < n && s[z[i]] == s[i + z[i]]) z[i]++;
            if (i + z[i] > r) (l, r) = (i, i + z[i]);
        }
        var sa = Enumerable.Range(0, n).ToList();
        sa.Sort((i, j) => string.CompareOrdinal(s, i, s, j, n));
        sb.AppendJoin(' ', z).Append(" / ").AppendJoin(",", sa).AppendLine();
    }

    static bool NextPerm(char[] a) {
        int i = a.Length - 2;
        while (i >= 0 && a[i] >= a[i + 1]) i--;
        if (i < 0) return false;
        Swap(ref a[i], ref a[Array.FindLastIndex(a, c => c > a[i])]);
        Array.Reverse(a, i + 1, a.Length - i - 1);
        return true;
    }
    static void I() {
        var a = "11234".ToArray(); int ans = 0;
        do if (long.Parse(new string(a)) % 7 == 0) ans++; while (NextPerm(a));
        sb.AppendLine(ans > 0 ? $"Yes {ans}" : "No");
    }

    // the greatest of each window
    static void J() {
        var a = "4 2 12 3 8 6 1 9".Split().Select(long.Parse).ToList();
        var dq = new LinkedList<int>();
        for (int i = 0; i < a.Count; i++) {
            while (dq.Any() && a[dq.Last.Value] <= a[i]) dq.RemoveLast();
            dq.AddLast(i);
            if (dq.First() <= i - 3) dq.RemoveFirst();
            if (i >= 2) sb.Append(a[dq.First.Value]).Append(" \n"[i == a.Count - 1 ? 1 : 0]);
        }
    }

    static void Main() {
        A(); B(); C(); D(); E(); F(); G(); H(); I(); J();
        Console.Out.Write(sb.ToString()); Console.Out.Flush();
    }
}

// expect: 0 7 9 20 20 11
// expect: 38
// expect: 4 5 2 9 1360924875
// expect: 2 3 4 5 4
// expect: 7 15
// expect: 25 605552882 16 3
// expect: 9336 740704828569 740705397
// expect: 7
// expect: 158.4587898882
// expect: 0 0 0 1 0 1 0 4 0 0 1 / 10,7,0,3,5,8,1,4,6,9,2
// expect: Yes 10
// expect: 12 12 12 8 8 9
