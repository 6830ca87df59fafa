// Press F5, and the margin shows what each line allocated.
using System;

var recent = new Order[2000];
long total = 0;

for (int i = 0; i < 400000; i++)
{
    var prices = new int[16];
    prices[i % 16] = i % 100;
    var order = new Order($"order {i}", prices);
    total += order.Prices[0];

    // Most orders die at once. One in ten is kept for a while.
    if (i % 10 == 0)
        recent[i / 10 % recent.Length] = order;
}

Console.WriteLine($"Total {total}; {recent[0].Name} was kept.");

record Order(string Name, int[] Prices);
