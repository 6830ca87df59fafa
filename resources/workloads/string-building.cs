// @title String building
// @caption The same reports, first with += and then with a StringBuilder. Each += copies all the text so far.
// @position 10
// @chart heap
// @set young=16m
using System;
using System.Text;

class Program
{
    // @parameter lines 1..2000 Lines: How many lines a report has. The garbage of += grows as its square.
    const int Lines = 120;
    // @parameter reports 1..20000 Reports: How many are made in each way.
    const int Reports = 2000;

    static string Concatenated()
    {
        string report = "";
        for (int line = 0; line < Lines; line++)
            report += "Item " + line.ToString() + " is in stock\n";
        return report;
    }

    static string Built()
    {
        var report = new StringBuilder();
        for (int line = 0; line < Lines; line++)
            report.Append("Item ").Append(line).Append(" is in stock\n");
        return report.ToString();
    }

    static void Run(string name, Func<string> makeReport)
    {
        long characters = 0;
        for (int i = 0; i < Reports; i++)
            characters += makeReport().Length;
        Console.WriteLine($"{name}: {characters} characters");
    }

    static void Main()
    {
        Run("+=", Concatenated);
        Run("StringBuilder", Built);
    }
}
