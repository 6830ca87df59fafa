var box = new Box(" lid ", 2);
Console.WriteLine($"[{box.Name}] {box.Area} {box.Scaled(5)}");  // expect: [lid] 4 10
Console.WriteLine((box with { Side = 3 }).Area);  // expect: 4
Console.WriteLine(new Box().Area + " " + new Ignoring(7).Count);  // expect: 81 0
Console.WriteLine((new Ignoring(1) == new Ignoring(2)) + " " + new Ignoring(1).Equals(1));  // expect: True False

record Box(string Name, int Side)
{
    public Box() : this("", 9) { }
    public string Name { get; } = Name.Trim();
    public int Area = Side * Side;
    public Func<int, int> Scaled { get; } = by => by * Side;
}

record Ignoring(int Count)
{
    public int Count { get; init; }
    public bool Equals(int count) => Count == count;
}
