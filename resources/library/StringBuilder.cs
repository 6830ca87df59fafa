using System.Collections.Generic;
using GcLab.Internal;

namespace System.Text
{
    // A chain of chunks, last first. The builder itself is the last one. To grow, it hands its array to a new link and
    // starts another, so text is not copied, and no chunk is a large object unless one piece of text needs it.
    public sealed class StringBuilder
    {
        const int InitialCapacity = 16, LongestChunk = 8000;

        char[] characters;
        StringBuilder previous;
        // How much of this chunk is used, and how much text comes before it.
        int used, offset;
        int unused;

        public StringBuilder() { characters = new char[InitialCapacity]; }
        public StringBuilder(int capacity) : this(null, capacity) { }

        public StringBuilder(string value, int capacity = InitialCapacity)
        {
            Require.InRange(capacity >= 0, "capacity", "'capacity' must be greater than zero.");
            characters = new char[Math.Max(capacity == 0 ? InitialCapacity : capacity, value?.Length ?? 0)];
            Append(value);
        }

        StringBuilder(char[] characters, int used, StringBuilder follower)
        {
            this.characters = characters;
            this.used = used;
            previous = follower.previous;
            offset = follower.offset;
            follower.previous = this;
            follower.offset += used;
        }

        public int Capacity => offset + characters.Length;

        public int EnsureCapacity(int capacity)
        {
            Require.NotNegative(capacity, "capacity");
            if (capacity > Capacity)
                characters = Sequences.Resized(characters, used, capacity - offset);
            return Capacity;
        }

        public int Length
        {
            get => offset + used;
            set
            {
                Require.InRange(value >= 0, "value", "Length cannot be less than zero.");
                if (value > Length)
                    Append('\0', value - Length);
                StringBuilder last = ChunkAt(value);
                if (last != this)
                {
                    // The capacity is kept, in one array, as far as it was in use or nearly so.
                    int kept = (int)Math.Min(Capacity, Math.Max(Length * 6L / 5, characters.Length)) - last.offset;
                    characters = kept > last.characters.Length ? Sequences.Resized(last.characters, last.used, kept)
                                                               : last.characters;
                    previous = last.previous;
                    offset = last.offset;
                }
                used = value - offset;
            }
        }

        public char this[int index]
        {
            get
            {
                if ((uint)index >= (uint)(offset + used))
                    throw new IndexOutOfRangeException();
                StringBuilder chunk = ChunkAt(index);
                return chunk.characters[index - chunk.offset];
            }
            set
            {
                Require.Index((uint)index < (uint)Length, "index");
                StringBuilder chunk = ChunkAt(index);
                chunk.characters[index - chunk.offset] = value;
            }
        }

        public bool Equals(StringBuilder sb) => sb != null && Capacity == sb.Capacity && ToString() == sb.ToString();
        public override string ToString() => ToString(0, Length);

        public string ToString(int startIndex, int length)
        {
            if ((startIndex | length) < 0 || startIndex > Length - length)
                Require.Substring(Length, startIndex, length);
            int mark = HostText.Mark(), end = startIndex + length;
            HostText.AppendChar('\0', length);
            for (StringBuilder chunk = this; chunk != null && end > startIndex; chunk = chunk.previous)
            {
                int start = Math.Max(startIndex, chunk.offset);
                if (start >= end)
                    continue;
                HostText.Overwrite(mark + start - startIndex, chunk.characters, start - chunk.offset, end - start);
                end = start;
            }
            return Formatter.Take(mark);
        }

        // Appending

        public StringBuilder Append(char value)
        {
            if (used == characters.Length)
                AddChunk(1);
            characters[used++] = value;
            return this;
        }

        public StringBuilder Append(char value, int repeatCount)
        {
            Require.InRange(repeatCount >= 0, "repeatCount", "Count cannot be less than zero.");
            for (; repeatCount > 0; repeatCount--)
            {
                if (used == characters.Length)
                    AddChunk(repeatCount);
                characters[used++] = value;
            }
            return this;
        }

        public StringBuilder Append(string value) => (object)value == null ? this : AppendPart(value, 0, value.Length);

        public StringBuilder Append(string value, int startIndex, int count)
        {
            Require.Span(Require.Given(value, "value").Length, startIndex, count);
            return AppendPart(value, startIndex, count);
        }

        StringBuilder AppendPart(string text, int start, int count)
        {
            int room = characters.Length - used;
            if (count > room)
            {
                AppendPart(text, start, room);
                start += room;
                count -= room;
                AddChunk(count);
            }
            Strings.Copy(text, start, characters, used, count);
            used += count;
            return this;
        }

        void AddChunk(int needed)
        {
            if (needed > int.MaxValue - Length)
                throw new OutOfMemoryException();
            var next = new char[Math.Max(needed, Math.Min(Length, LongestChunk))];
            new StringBuilder(characters, used, this);
            characters = next;
            used = 0;
        }

        // As in Mono, a number becomes a string first.
        public StringBuilder Append(char[] value) => Append(String.Create(value));
        public StringBuilder Append(bool value) => Append(value.ToString());
        public StringBuilder Append(int value) => Append(value.ToString());
        public StringBuilder Append(uint value) => Append(value.ToString());
        public StringBuilder Append(long value) => Append(value.ToString());
        public StringBuilder Append(ulong value) => Append(value.ToString());
        public StringBuilder Append(float value) => Append(value.ToString());
        public StringBuilder Append(double value) => Append(value.ToString());
        public StringBuilder Append(object value) => Append(String.Concat(value));
        public StringBuilder AppendLine(string value = null) => Append(value).Append('\n');
        public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
            Append(String.Join(separator, values));
        public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
            Append(String.Join(separator, values));
        public StringBuilder AppendFormat(string format, params object[] args) => Append(String.Format(format, args));
        public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
            AppendFormat(format, args);

        // Changing

        public StringBuilder Insert(int index, char[] value) => Insert(index, String.Create(value));
        public StringBuilder Insert(int index, object value) => Insert(index, String.Concat(value));

        public StringBuilder Insert(int index, string value)
        {
            Require.Index((uint)index <= (uint)Length, "index");
            if (String.IsNullOrEmpty(value))
                return this;
            StringBuilder chunk = this;
            for (; chunk.offset > index; chunk = chunk.previous)
                chunk.offset += value.Length;
            chunk.InsertHere(index - chunk.offset, value);
            return this;
        }

        void InsertHere(int at, string text)
        {
            int count = text.Length;
            if (used <= 2 * InitialCapacity && count <= characters.Length - used)
            {
                Arrays.Copy(characters, at, characters, at + count, used - at);
                Strings.Copy(text, 0, characters, at, count);
                used += count;
                return;
            }
            // What is before the place, and then the text, are spread over a new chunk and the start of this one.
            char[] added = new StringBuilder(new char[Math.Max(count, InitialCapacity)], count, this).characters;
            int moved = Math.Min(count, at);
            Arrays.Copy(characters, 0, added, 0, moved);
            Arrays.Copy(characters, moved, characters, 0, at - moved);
            Strings.Copy(text, 0, added, moved, count - moved);
            Strings.Copy(text, count - moved, characters, at - moved, moved);
        }

        public StringBuilder Remove(int startIndex, int length)
        {
            Require.Length(length);
            Require.Start(startIndex);
            Require.Index(length <= Length - startIndex, "length");
            if (length == Length)
                return Clear();
            for (StringBuilder chunk = this, follower = null; length > 0; chunk = chunk.previous)
            {
                int from = Math.Max(startIndex - chunk.offset, 0), to = startIndex + length - chunk.offset;
                if (to > from)
                {
                    Arrays.Copy(chunk.characters, to, chunk.characters, from, chunk.used - to);
                    chunk.used -= to - from;
                    length -= to - from;
                }
                chunk.offset -= length;
                if (chunk.used == 0 && follower != null)
                    follower.previous = chunk.previous;
                else
                    follower = chunk;
            }
            return this;
        }

        public StringBuilder Replace(char oldChar, char newChar)
        {
            for (StringBuilder chunk = this; chunk != null; chunk = chunk.previous)
                for (int i = 0; i < chunk.used; i++)
                    if (chunk.characters[i] == oldChar)
                        chunk.characters[i] = newChar;
            return this;
        }

        public StringBuilder Replace(string oldValue, string newValue)
        {
            string replaced = ToString().Replace(oldValue, newValue);
            return Clear().Append(replaced);
        }

        public StringBuilder Clear()
        {
            Length = 0;
            return this;
        }

        StringBuilder ChunkAt(int index)
        {
            StringBuilder chunk = this;
            while (chunk.offset > index)
                chunk = chunk.previous;
            return chunk;
        }
    }
}
