namespace System
{
    // `T?`. The compiler reads the two fields by their order, and converts, boxes and compares these itself.
    public struct Nullable<T> where T : struct
    {
        readonly bool hasValue;
        T value;

        public Nullable(T value)
        {
            hasValue = true;
            this.value = value;
        }

        public bool HasValue => hasValue;
        public T Value => hasValue ? value : throw new InvalidOperationException("Nullable object must have a value.");

        public T GetValueOrDefault() => value;
        public T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;

        public override bool Equals(object other) => hasValue ? value.Equals(other) : other == null;
        public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
        public override string ToString() => hasValue ? value.ToString() : "";
    }
}
