var random = new Random(1);
var queue = new PriorityQueue<string, int>();
foreach (int priority in Enumerable.Range(0, 30).OrderBy(n => random.Next()))
    queue.Enqueue(((char)('a' + priority % 26)).ToString(), priority);
while (queue.TryDequeue(out string letter, out int priority))
    Console.Write(letter);
Console.WriteLine(queue.Count);  // expect: abcdefghijklmnopqrstuvwxyzabcd0

string[] words = { "fig", "pear", "yam", "apple", "plum" };
Console.WriteLine(words.MinBy(word => word.Length) + words.MaxBy(word => word.Length));  // expect: figapple
Console.WriteLine(string.Join(' ', words.DistinctBy(word => word.Length).Order()));  // expect: apple fig pear
Console.WriteLine(string.Join(' ', words.Chunk(2).Select(chunk => chunk.Length).Zip("xy")));  // expect: (2, x) (2, y)
foreach (var (word, length) in words.Take(1).ToDictionary(word => word, word => word.Length))
    Console.WriteLine(word + length + Enum.GetValues<DayOfWeek>()[1]);  // expect: fig3Monday
