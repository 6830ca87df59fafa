// Keeps as many MiB of small objects alive as its first argument says, under Mono's layout, and replaces them at random
// until it has allocated as many as the second. So what survives is scattered over the heap.
using System;

class Payment
{
    public Payment Earlier;
    public long Amount;
}

class Account
{
    public Payment Latest;
    public byte[] Notes;
}

class Program
{
    // On average, an account is eight objects and 512 bytes.
    const int AccountsPerMiB = 2048;

    static uint seed = 1;

    static int Below(int limit)
    {
        seed = seed * 1664525 + 1013904223;
        return (int)(seed >> 8) % limit;
    }

    static Account Open()
    {
        var account = new Account { Notes = new byte[Below(490)] };
        for (int i = 0; i < 6; i++)
            account.Latest = new Payment { Earlier = account.Latest, Amount = i };
        return account;
    }

    static void Main(string[] args)
    {
        var accounts = new Account[int.Parse(args[0]) * AccountsPerMiB];
        int openings = int.Parse(args[1]) * AccountsPerMiB;
        for (int i = 0; i < openings; i++)
            accounts[i < accounts.Length ? i : Below(accounts.Length)] = Open();
        long total = 0;
        foreach (Account account in accounts)
            total += account.Notes.Length;
        Console.WriteLine(total);
    }
}
