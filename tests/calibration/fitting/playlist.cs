// A ring that is linked both ways, in which a random entry is replaced and moved at each step.
using System;

class Track
{
    public Track before, after;
    public byte[] title;
}

class Program
{
    static long state = 7;

    static int Next(int bound)
    {
        state = (state * 1103515245 + 12345) & 0x7fffffff;
        return (int)(state >> 7) % bound;
    }

    static Track[] tracks = new Track[60000];

    static void Insert(int index, Track before)
    {
        Track track = new Track();
        track.title = new byte[20 + Next(100)];
        track.before = before == null ? track : before;
        track.after = before == null ? track : before.after;
        track.before.after = track;
        track.after.before = track;
        tracks[index] = track;
    }

    static void Main()
    {
        for (int i = 0; i < tracks.Length; i++)
            Insert(i, i == 0 ? null : tracks[i - 1]);
        for (int i = 0; i < 900000; i++)
        {
            int index = Next(tracks.Length);
            Track gone = tracks[index];
            gone.before.after = gone.after;
            gone.after.before = gone.before;
            gone.before = null;
            gone.after = null;
            Insert(index, tracks[(index + 1 + Next(50)) % tracks.Length]);
        }
    }
}
