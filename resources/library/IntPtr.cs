namespace System
{
    // An address that can be compared and printed, but not followed.
    public struct IntPtr
    {
        readonly long value;

        public IntPtr(long value) { this.value = value; }

        public static IntPtr Zero { get { return new IntPtr(); } }

        public long ToInt64() { return value; }
        public static explicit operator long(IntPtr pointer) { return pointer.value; }
        public static bool operator ==(IntPtr left, IntPtr right) { return left.value == right.value; }
        public static bool operator !=(IntPtr left, IntPtr right) { return left.value != right.value; }
        public override bool Equals(object other) { return other is IntPtr && this == (IntPtr)other; }
        public override int GetHashCode() { return (int)value; }
        public override string ToString() { return value.ToString(); }
        public string ToString(string format) { return value.ToString(format); }
    }
}
