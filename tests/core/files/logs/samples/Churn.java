import java.lang.ref.WeakReference;

/** Keeps a ring of arrays alive while it allocates. Arguments: MiB to allocate, and MiB to keep. */
public class Churn {
    public static void main(String[] args) {
        int total = Integer.parseInt(args[0]) * 1024;
        Object[] kept = new Object[Integer.parseInt(args[1]) * 1024];
        Object[] weak = new Object[512];
        for (int i = 0; i < total; i++) {
            byte[] block = new byte[i % 20000 == 0 ? 1 << 20 : 1000];
            if (i % 3 == 0)
                kept[i / 3 % kept.length] = block;
            else if (i % 7 == 0)
                weak[i % weak.length] = new WeakReference<>(block);
            if (i == total / 2)
                System.gc();
        }
    }
}
