Console.WriteLine(Random.Shared == Random.Shared);  // expect: True
// It is the first to be made without a seed.
Console.WriteLine(Random.Shared.Next() == new Random(1).Next());  // expect: True
