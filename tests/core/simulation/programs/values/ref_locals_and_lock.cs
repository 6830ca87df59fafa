using System;

struct Entity { public int Health; public string Name; }

class Program
{
    static void Heal(ref int health) { health += 10; }

    static void Main()
    {
        var entities = new Entity[2];
        var first = entities;
        int index = 1;
        ref Entity entity = ref entities[index];
        index = 0;
        entities = new Entity[2];
        entity.Name = "e" + 1;
        ref var health = ref entity.Health;
        health++;
        Heal(ref health);
        ref int alias = ref index;
        alias = 7;
        lock (first) Console.WriteLine(first[1].Name + " " + first[1].Health + " " + entities[1].Health + " " + index);
        try { ref Entity missing = ref entities[index]; Console.WriteLine("found"); }
        catch (IndexOutOfRangeException) { Console.WriteLine("no such entity"); }
        try { lock (entities[0].Name) { } } catch (ArgumentNullException) { Console.WriteLine("nothing to lock"); }
    }
}

// expect: e1 11 0 7
// expect: no such entity
// expect: nothing to lock
