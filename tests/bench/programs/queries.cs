// LINQ: filtering, projecting, grouping and ordering.
using System;
using System.Collections.Generic;
using System.Linq;

class Sale
{
    public int Shop, Day, Amount;
}

class Program
{
    static void Main()
    {
        var random = new Random(1);
        List<Sale> sales = Enumerable.Range(0, 5000)
            .Select(i => new Sale { Shop = random.Next(40), Day = i % 365, Amount = random.Next(1000) })
            .ToList();
        long total = 0;
        for (int round = 0; round < 120; round++)
        {
            total += sales.Where(sale => sale.Day >= round).Select(sale => sale.Amount).Sum();
            total += sales.Select(sale => sale.Amount / 2).ToArray().Max();
            total += sales.GroupBy(sale => sale.Shop).OrderBy(shop => shop.Sum(sale => sale.Amount)).First().Key;
            total += sales.Select(sale => sale.Day * 40 + sale.Shop).Distinct().Count();
            total += sales.Count(sale => sale.Amount > round) + (sales.Any(sale => sale.Amount < 0) ? 1 : 0);
        }
        Console.WriteLine(total);
    }
}
