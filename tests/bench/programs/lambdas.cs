// Closures, iterators and LINQ.
using System;
using System.Collections.Generic;
using System.Linq;

class Order
{
    public int Customer, Cents;
}

class Program
{
    static Func<int, int> Then(Func<int, int> first, Func<int, int> second) => x => second(first(x));

    static void Main()
    {
        List<Order> orders =
            Enumerable.Range(0, 5000).Select(i => new Order { Customer = i * 31 % 200, Cents = i * 7919 % 9973 }).ToList();
        long total = 0;
        for (int round = 0; round < 60; round++)
        {
            int least = round * 50;
            Func<int, int> taxed = Then(cents => cents - least, cents => cents * 6 / 5);
            total += orders.Where(order => order.Cents > least).Select(order => taxed(order.Cents)).Sum();
            total += orders.GroupBy(order => order.Customer).Max(group => group.Sum(order => order.Cents));
            total += orders.OrderBy(order => order.Cents ^ round).Take(10).Aggregate(0, (sum, order) => sum + order.Customer);
            total += orders.Count(order => order.Customer == round);
            orders.ForEach(order => total += order.Cents & 1);
        }
        Console.WriteLine(total);
    }
}
