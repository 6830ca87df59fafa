using GcLab.Internal;

namespace System.Text
{
    public sealed class StringBuilder
    {
        const int InitialCapacity = 16;

        char[] characters;
        int length;

        public StringBuilder() : this(InitialCapacity) { }

        public StringBuilder(int capacity)
        {
            Require.InRange(capacity >= 0, "capacity", "'capacity' must be greater than zero.");
            characters = new char[capacity == 0 ? InitialCapacity : capacity];
        }

        public StringBuilder(string value) : this(Math.Max(InitialCapacity, value == null ? 0 : value.Length))
        {
            Append(value);
        }

        public int Length
        {
            get { return length; }
            set
            {
                Require.Length(value);
                if (value > length)
                    Append('\0', value - length);
                length = value;
            }
        }

        public char this[int index]
        {
            get
            {
                if (index >= length)
                    throw new IndexOutOfRangeException();
                return characters[index];
            }
            set
            {
                Require.Index((uint)index < (uint)length, "index");
                characters[index] = value;
            }
        }

        public override string ToString() => String.Create(characters, 0, length);

        public StringBuilder Append(char value)
        {
            if (length == characters.Length)
                Reserve(1);
            characters[length++] = value;
            return this;
        }

        public StringBuilder Append(char value, int repeatCount)
        {
            Require.InRange(repeatCount >= 0, "repeatCount", "Count cannot be less than zero.");
            for (int i = 0; i < repeatCount; i++)
                Append(value);
            return this;
        }

        public StringBuilder Append(string value) => Insert(length, value);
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
        public StringBuilder AppendFormat(string format, params object[] args) => Append(String.Format(format, args));

        public StringBuilder Insert(int index, char[] value) => Insert(index, String.Create(value));
        public StringBuilder Insert(int index, object value) => Insert(index, String.Concat(value));

        public StringBuilder Insert(int index, string value)
        {
            if ((uint)index > (uint)length)
                Require.Index(false, "index");
            if ((object)value == null)
                return this;
            if (value.Length > characters.Length - length)
                Reserve(value.Length);
            if (index < length)
                Arrays.Copy(characters, index, characters, index + value.Length, length - index);
            for (int i = 0; i < value.Length; i++)
                characters[index + i] = value[i];
            length += value.Length;
            return this;
        }

        public StringBuilder Remove(int startIndex, int length)
        {
            Require.Length(length);
            Require.Start(startIndex);
            Require.Index(length <= this.length - startIndex, "length");
            this.length -= length;
            Arrays.Copy(characters, startIndex + length, characters, startIndex, this.length - startIndex);
            return this;
        }

        public StringBuilder Replace(string oldValue, string newValue)
        {
            string replaced = ToString().Replace(oldValue, newValue);
            return Clear().Append(replaced);
        }

        public StringBuilder Clear()
        {
            length = 0;
            return this;
        }

        void Reserve(int more)
        {
            long needed = (long)length + more;
            if (needed > int.MaxValue)
                throw new OutOfMemoryException();
            char[] larger = new char[Math.Min(Math.Max(needed, 2L * characters.Length), int.MaxValue)];
            Arrays.Copy(characters, 0, larger, 0, length);
            characters = larger;
        }
    }
}
