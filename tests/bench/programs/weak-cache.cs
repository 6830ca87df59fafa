// Weak references and finalizers. What it prints does not depend on when they are cleared or run.
using System;

class Picture : IDisposable
{
    public static int Released;
    public readonly int Number;
    readonly byte[] pixels = new byte[64];

    public Picture(int number) { Number = number; }
    ~Picture() { Released++; }

    public void Dispose() => GC.SuppressFinalize(this);
}

class Program
{
    static void Main()
    {
        var cache = new WeakReference<Picture>[20000];
        var onScreen = new Picture[2000];
        long total = 0;
        uint seed = 1;
        for (int request = 0; request < 600000; request++)
        {
            seed = seed * 1664525 + 1013904223;
            int number = (int)(seed >> 8) % 100000, slot = number % cache.Length;
            Picture picture;
            if (cache[slot] == null || !cache[slot].TryGetTarget(out picture) || picture.Number != number)
                cache[slot] = new WeakReference<Picture>(picture = new Picture(number));
            if (request % 2 == 0)
                onScreen[request % onScreen.Length]?.Dispose();
            onScreen[request % onScreen.Length] = picture;
            total += picture.Number;
        }
        Console.WriteLine(total);
    }
}
