// Churn.java's twin, for Mono: keeps 20 MiB alive while it allocates 100.
class Churn {
    static void Main() {
        var kept = new object[20 * 1024];
        for (int i = 0; i < 100 * 1024; i++) {
            var block = new byte[i % 20000 == 0 ? 1 << 20 : 1000];
            if (i % 3 == 0)
                kept[i / 3 % kept.Length] = block;
        }
        System.Console.WriteLine(kept.Length);
    }
}
