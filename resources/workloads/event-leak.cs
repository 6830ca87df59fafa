// @title Event leak
// @caption Closed windows stay subscribed to an event, so the floor of the heap only rises. Set Forgotten to 0 to mend it.
// @position 8
// @chart heap
// @set young=4m
//
// An event holds a delegate for each subscriber, and the delegate holds the subscriber.
using System;

class Theme
{
    public event EventHandler Changed;

    public int Subscribers => Changed?.GetInvocationList().Length ?? 0;
    public void Change() => Changed?.Invoke(this, EventArgs.Empty);
}

class Window
{
    readonly Theme theme;
    readonly byte[][] rows;

    public Window(Theme theme, int kibibytes)
    {
        this.theme = theme;
        rows = new byte[kibibytes][];
        for (int i = 0; i < rows.Length; i++)
            rows[i] = new byte[1024];
        theme.Changed += OnThemeChanged;
    }

    public void Unsubscribe() => theme.Changed -= OnThemeChanged;

    void OnThemeChanged(object sender, EventArgs e) => rows[0][0]++;
}

class Program
{
    // @parameter forgotten 0..100 Forgotten (%): The share of windows that close without removing their handler.
    const int ForgottenPercent = 10;
    // @parameter window-size 1..256 Window size (KiB): What one window holds.
    const int WindowKiB = 64;
    // @parameter windows 100..10000 Windows: How many are opened and closed, one at a time.
    const int Windows = 4000;

    static void Main()
    {
        var theme = new Theme();
        var random = new Random(1);
        for (int i = 0; i < Windows; i++)
        {
            var window = new Window(theme, WindowKiB);
            if (i % 50 == 0)
                theme.Change();
            if (random.Next(100) >= ForgottenPercent)
                window.Unsubscribe();
        }
        Console.WriteLine($"No window is open, and {theme.Subscribers} are still subscribed.");
    }
}
