#pragma once

namespace gclab::profile {

/// Each listener subscribes, and none ever leaves.
inline constexpr const char* leakingProgram = R"(using System;
static class Bus { public static event Action<int> Changed; public static void Raise() => Changed?.Invoke(1); }
class Listener {
    byte[] buffer = new byte[1000];
    public Listener() { Bus.Changed += OnChanged; }
    void OnChanged(int value) { buffer[0]++; }
}
class P {
    static void Main() {
        for (int i = 0; i < 60; i++) {
            new Listener();
            if (i % 20 == 19) GC.Collect();
        }
        Bus.Raise();
    }
})";

}  // namespace gclab::profile
