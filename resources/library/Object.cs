using GcLab.Internal;

namespace System
{
    public class Object
    {
        public virtual string ToString() => Vm.FullTypeName(this);
        public virtual bool Equals(object obj) => this == obj;
        public virtual int GetHashCode() => Vm.IdentityHash(this);
        public Type GetType() => this is Enum value ? new EnumType(value) : new Type(Vm.FullTypeName(this));

        protected object MemberwiseClone()
        {
            object copy = Vm.Clone(this);
            Finalizers.RegisterAgain(copy);
            return copy;
        }

        // A destructor overrides it.
        internal virtual void Finalize() { }

        public static bool ReferenceEquals(object objA, object objB) => objA == objB;

        public static bool Equals(object objA, object objB) =>
            objA == objB || (objA != null && objB != null && objA.Equals(objB));

        // Replaces the format that follows the mark with this object's text. The library's own types override
        // it, so that formatting them makes no garbage.
        internal virtual void FormatAt(int mark)
        {
            IFormattable formattable = this as IFormattable;
            if (formattable == null)
            {
                HostText.Discard(mark);
                Formatter.Append(ToString());
            }
            else
            {
                string format = HostText.Mark() == mark ? null : HostText.TakeString(mark);
                Formatter.Append(formattable.ToString(format, null));
            }
        }
    }

    public abstract class ValueType
    {
        public override bool Equals(object obj)
        {
            if (!Type.AreSame(this, obj))
                return false;
            for (int i = 0, count = Vm.FieldCount(this); i < count; i++)
                if (!Equals(Vm.FieldAt(this, i), Vm.FieldAt(obj, i)))
                    return false;
            return true;
        }

        public override int GetHashCode()
        {
            int hash = Vm.TypeNumber(this);
            for (int i = 0, count = Vm.FieldCount(this); i < count; i++)
            {
                object field = Vm.FieldAt(this, i);
                hash = hash * 31 + (field == null ? 0 : field.GetHashCode());
            }
            return hash;
        }
    }

    public struct Void { }

    // A type's name and identity. There is no reflection.
    public class Type
    {
        readonly string fullName;

        internal Type(string fullName) { this.fullName = fullName; }

        public string FullName => fullName;

        // Without the namespace, the types around it and the type arguments: "List`1", "Int32[]".
        public string Name
        {
            get
            {
                int ranks = fullName.TrimEnd('[', ',', ']').Length;
                while (ranks < fullName.Length && fullName[ranks] != '[')
                    ranks++;
                int end = fullName.IndexOf('[') < 0 ? ranks : fullName.IndexOf('[');
                int start = end;
                while (start > 0 && fullName[start - 1] != '.' && fullName[start - 1] != '+')
                    start--;
                return fullName.Substring(start, end - start) + fullName.Substring(ranks);
            }
        }

        public override string ToString() => fullName;
        public override bool Equals(object obj) => obj is Type other && other.fullName == fullName;
        public override int GetHashCode() => fullName.GetHashCode();
        public static bool operator ==(Type left, Type right) => Equals(left, right);
        public static bool operator !=(Type left, Type right) => !Equals(left, right);

        internal static bool AreSame(object instance, object other) =>
            other != null && Vm.TypeNumber(instance) == Vm.TypeNumber(other);
    }
}
