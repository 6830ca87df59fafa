var next = new int[2];
for (ref int edge = ref next[1]; edge < 3; edge++)
    Console.Write(edge);
Console.WriteLine(" " + next[1]);  // expect: 012 3
