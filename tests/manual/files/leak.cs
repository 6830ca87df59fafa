// Each window is closed, and yet the heap grows.
// Press F5 to see what keeps them alive.
using System;

for (int i = 0; i < 4000; i++)
{
    var window = new Window();
    window.Draw();
    window.Close();
    if (i % 500 == 0)
        Clock.Advance();
}
Console.WriteLine("Every window has been closed.");

static class Clock
{
    public static event Action Ticked;

    public static void Advance() => Ticked?.Invoke();
}

class Window
{
    readonly byte[] pixels = new byte[2000];
    bool isOpen = true;

    public Window() => Clock.Ticked += Blink;

    public void Draw()
    {
        for (int row = 0; row < 100; row++)
            pixels[row] = (byte)new string('*', row).Length;
    }

    public void Close() => isOpen = false;

    void Blink()
    {
        if (isOpen)
            pixels[0] ^= 1;
    }
}
