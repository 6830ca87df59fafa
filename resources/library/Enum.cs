using GcLab.Internal;

namespace System
{
    public abstract partial class Enum : ValueType, IComparable, IFormattable
    {
        public override string ToString() => ToString(null);
        public string ToString(string format, IFormatProvider provider) => ToString(format);

        public string ToString(string format)
        {
            int mark = Formatter.Begin(format);
            FormatAt(mark);
            return HostText.TakeString(mark);
        }

        public override bool Equals(object obj) =>
            Type.AreSame(this, obj) && Vm.EnumValue(this) == Vm.EnumValue(obj);

        public override int GetHashCode()
        {
            long value = Vm.EnumValue(this);
            return Primitives.BitCount(this) == 64 ? value.GetHashCode() : (int)value;
        }

        public int CompareTo(object target)
        {
            if (target == null)
                return 1;
            if (!Type.AreSame(this, target))
                throw new ArgumentException("Object must be the same type as the enum. The type passed in was '" +
                                            target.GetType() + "'; the enum type was '" + GetType() + "'.");
            long left = Vm.EnumValue(this), right = Vm.EnumValue(target);
            return Primitives.IsSigned(this) ? left.CompareTo(right) : ((ulong)left).CompareTo((ulong)right);
        }

        public bool HasFlag(Enum flag)
        {
            Require.NotNull(flag, "flag");
            if (!Type.AreSame(this, flag))
                throw new ArgumentException("The argument type, '" + flag.GetType() +
                                            "', is not the same as the enum type '" + GetType() + "'.");
            long bits = Vm.EnumValue(flag);
            return (Vm.EnumValue(this) & bits) == bits;
        }

        internal override void FormatAt(int mark)
        {
            string format = Formatter.Take(mark);
            switch (format.Length == 0 ? 'G' : format.Length == 1 ? char.ToUpper(format[0]) : '?')
            {
                case 'G':
                    HostText.AppendEnumName(this);
                    break;
                case 'D':
                    AppendNumber("");
                    break;
                case 'X':
                    int bits = Primitives.BitCount(this);
                    AppendNumber(bits == 8 ? "X2" : bits == 16 ? "X4" : bits == 32 ? "X8" : "X16");
                    break;
                case 'F':
                    throw new NotSupportedException("gclab has no \"F\" format for enums. Use [Flags] instead.");
                default:
                    throw new FormatException(
                        "Format String can be only \"G\", \"g\", \"X\", \"x\", \"F\", \"f\", \"D\" or \"d\".");
            }
        }

        void AppendNumber(string format)
        {
            if (Primitives.IsSigned(this))
                Formatter.Signed(Formatter.Begin(format), Vm.EnumValue(this), Primitives.BitCount(this));
            else
                Formatter.Unsigned(Formatter.Begin(format), (ulong)Vm.EnumValue(this));
        }
    }
}
