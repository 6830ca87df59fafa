// @title Tour
// @caption A small chat server: rooms stay pinned in the nursery, and references to its guests die one by one.
// @chart pauses
// @set heap=16m
// @set young=1m
// @set soft-ms-per-mb=0
//
// A little of everything. Frames pin the rooms, and so many guests point at the busy ones that those are
// cemented. Guests come and go, and each is followed by references of all four strengths.
using System;
using GcLab;

class Room
{
    public int messages;
}

class Connection
{
    public static int closed;

    ~Connection() { closed++; }
}

class Guest
{
    public Room room;
    public Connection connection;
}

class Message
{
    public Guest author;
    public char[] text;
}

class Program
{
    // @parameter rooms 1..200 Rooms: How many objects the frames pin at once. Every third one is busy.
    const int Rooms = 12;
    // @parameter guests 100..200000 Guests: How many guests are present at any time.
    const int Guests = 20000;
    // @parameter messages 1000..20000000 Messages: How many messages are sent in a day.
    const int Messages = 240000;
    // @parameter days 1..100 Days: How often the rooms are closed and opened anew.
    const int Days = 6;

    static readonly Random random = new Random(1);
    static readonly Room[] rooms = new Room[Rooms];
    static readonly Guest[] guests = new Guest[Guests];
    static readonly object[] notes = new object[3000];
    static readonly ReferenceQueue departures = new ReferenceQueue();
    static int noted, departed;

    static void Note(object reference)
    {
        notes[noted++ % notes.Length] = reference;
    }

    static Room PickRoom()
    {
        int number = random.Next(Rooms);
        return rooms[random.Next(10) == 0 ? number : number - number % 3];
    }

    // Most visitors leave at once, and a few take somebody's seat.
    static void Visit()
    {
        var visitor = new Guest { room = PickRoom(), connection = new Connection() };
        Note(new WeakReference(visitor));
        Note(new SoftReference(new byte[200]));
        Note(new PhantomReference(visitor, departures));
        if (random.Next(4) == 0)
            guests[random.Next(Guests)] = visitor;
        while (departures.Poll() != null)
            departed++;
    }

    static void Chat()
    {
        for (int seat = 0; seat < Guests; seat++)
            guests[seat] = new Guest { room = PickRoom() };
        for (int i = 0; i < Messages; i++)
        {
            var message = new Message { author = guests[i % Guests], text = new char[4 + i % 24] };
            message.author.room.messages++;
            if (i % 24 == 0)
                Visit();
        }
    }

    // Each call holds one room for the day. The notices in between scatter them over the nursery.
    static int OpenRooms(int number)
    {
        Room room = rooms[number] = new Room();
        for (int notices = 300 + random.Next(1200); notices > 0; notices--)
            GC.KeepAlive(new char[24]);
        if (number == Rooms - 1)
            Chat();
        return (number == Rooms - 1 ? 0 : OpenRooms(number + 1)) + room.messages;
    }

    static void Main()
    {
        for (int day = 1; day <= Days; day++)
        {
            int messages = OpenRooms(0);
            Console.WriteLine("Day {0}: {1:N0} messages. So far {2:N0} guests have left and {3:N0} connections are closed.",
                              day, messages, departed, Connection.closed);
            GC.Collect();
        }
    }
}
