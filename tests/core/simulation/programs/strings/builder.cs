using System;
using System.Text;

class Program
{
    static void Main()
    {
        var text = new StringBuilder("n=");
        text.Append(1).Append(',').Append(2.5f).Append(true).Append('.', 3).AppendFormat("{0:D3}",
                    7).Append((object)null);
        Console.WriteLine("{0} {1} {2}", text, text.Length, text[2]);  // expect: n=1,2.5True...007 17 1
        text.Insert(0, "<<").Remove(4, 2).Replace("True", "yes");
        text[0] = '>';
        text.Length -= 2;
        Console.Write(text.AppendLine());  // expect: ><n=2.5yes...0
        Console.WriteLine(text.Clear().Append("again").ToString());  // expect: again
    }
}
