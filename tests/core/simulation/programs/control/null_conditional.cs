using System;

class Node
{
    public Node next;
    public string[] names = { "first" };
    public void Visit(int n) { Console.WriteLine("visited"); }
}

class Program
{
    static int Say(int value)
    {
        Console.Write(value + " ");
        return value;
    }

    static void Main()
    {
        Node node = new Node(), none = null;
        Console.WriteLine("{0} {1} {2}", node?.names?[0], none?.next.next.names[0] ?? "none",
                          node.next?.ToString() == null);  // expect: first none True
        none?.Visit(Say(1));
        node?.Visit(Say(2));  // expect: 2 visited
    }
}
