// From an enum's type to its members.
using System.Linq;
using GcLab.Internal;

namespace System
{
    public abstract partial class Enum
    {
        public static Array GetValues(Type enumType) => MembersOf(enumType).Values();
        public static T[] GetValues<T>() where T : struct => (T[])GetValues(typeof(T));
        public static string[] GetNames(Type enumType) => MembersOf(enumType).Names();
        public static string[] GetNames<T>() where T : struct => GetNames(typeof(T));
        public static object ToObject(Type enumType, long value) => MembersOf(enumType).Box(value);
        public static T Parse<T>(string value, bool ignoreCase = false) where T : struct =>
            (T)Parse(typeof(T), value, ignoreCase);

        public static string GetName(Type enumType, object value)
        {
            Enum box = value as Enum ?? MembersOf(enumType).Box(Convert.ToInt64(value));
            for (int i = 0; i < Primitives.EnumeratorCount(box); i++)
                if (Primitives.EnumeratorValue(box, i) == Vm.EnumValue(box))
                    return Primitives.EnumeratorName(box, i);
            return null;
        }

        public static bool IsDefined(Type enumType, object value) =>
            value is string name ? GetNames(enumType).Contains(name) : GetName(enumType, value) != null;

        public static object Parse(Type enumType, string value, bool ignoreCase = false) =>
            MembersOf(enumType).Read(Require.Given(value, "value"), ignoreCase) ??
            throw new ArgumentException("Requested value '" + value + "' was not found.");

        public static bool TryParse<T>(string value, out T result) where T : struct =>
            TryParse(value, false, out result);

        public static bool TryParse<T>(string value, bool ignoreCase, out T result) where T : struct
        {
            object box = value == null ? null : MembersOf(typeof(T)).Read(value, ignoreCase);
            result = box == null ? default : (T)box;
            return box != null;
        }

        static EnumType MembersOf(Type enumType) =>
            Require.Given(enumType, "enumType") as EnumType ??
            throw new ArgumentException("Type provided must be an Enum.", "enumType");
    }

    // What `typeof` and GetType give for an enum.
    internal class EnumType : Type
    {
        readonly Enum sample;

        internal EnumType(Enum sample) : base(Vm.FullTypeName(sample)) { this.sample = sample; }

        // Only `typeof` knows the type of the array to make.
        internal virtual Array Values() =>
            throw new NotSupportedException("gclab's Enum.GetValues takes a typeof, and not what GetType gives.");

        internal string[] Names() => Array.ConvertAll(InOrder(), index => Primitives.EnumeratorName(sample, index));
        internal Enum MemberAt(int index) => Box(Primitives.EnumeratorValue(sample, index));

        internal int[] InOrder() =>
            Enumerable.Range(0, Primitives.EnumeratorCount(sample))
                .OrderBy(index => (ulong)Primitives.EnumeratorValue(sample, index)).ToArray();

        internal Enum Box(long value)
        {
            object box = Vm.Clone(sample);
            Primitives.SetEnumValue(box, value);
            return (Enum)box;
        }

        // A number, or names between commas. Null if it is neither.
        internal Enum Read(string text, bool ignoreCase)
        {
            if (long.TryParse(text, out long bits))
                return Vm.EnumValue(Box(bits)) == bits ? Box(bits) : null;
            StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
            foreach (string part in text.Split(','))
            {
                int index = 0, count = Primitives.EnumeratorCount(sample);
                while (index < count && !Primitives.EnumeratorName(sample, index).Equals(part.Trim(), comparison))
                    index++;
                if (index == count)
                    return null;
                bits |= Primitives.EnumeratorValue(sample, index);
            }
            return Box(bits);
        }
    }

    internal sealed class EnumType<T> : EnumType
    {
        internal EnumType() : base((Enum)(object)default(T)) { }

        internal override Array Values() => Array.ConvertAll(InOrder(), index => (T)(object)MemberAt(index));
    }
}
