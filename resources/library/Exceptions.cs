using GcLab.Internal;

namespace System
{
    // The VM makes its own faults without running a constructor, and sets only `message`. So every member of
    // every exception must work with its other fields zero.
    public class Exception
    {
        readonly string message;
        readonly Exception inner;

        public Exception() { }
        public Exception(string message) { this.message = message; }
        public Exception(string message, Exception innerException) : this(message) { inner = innerException; }

        public virtual string Message => message ?? "Exception of type '" + GetType() + "' was thrown.";
        public Exception InnerException => inner;
        public virtual string StackTrace => "";
        public virtual Exception GetBaseException() => inner == null ? this : inner.GetBaseException();

        public override string ToString()
        {
            string name = Vm.FullTypeName(this), detail = Message;
            string text = String.IsNullOrEmpty(detail) ? name : name + ": " + detail;
            return inner == null ? text : text + " ---> " + inner + "\n   --- End of inner exception stack trace ---";
        }
    }

    public class SystemException : Exception
    {
        public SystemException() : base("System error.") { }
        public SystemException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class ApplicationException : Exception
    {
        public ApplicationException() : base("Error in the application.") { }
        public ApplicationException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class ArithmeticException : SystemException
    {
        public ArithmeticException() : base("Overflow or underflow in the arithmetic operation.") { }
        public ArithmeticException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class DivideByZeroException : ArithmeticException
    {
        public DivideByZeroException() : base("Attempted to divide by zero.") { }
        public DivideByZeroException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class OverflowException : ArithmeticException
    {
        public OverflowException() : base("Arithmetic operation resulted in an overflow.") { }
        public OverflowException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class NullReferenceException : SystemException
    {
        public NullReferenceException() : base("Object reference not set to an instance of an object.") { }
        public NullReferenceException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class IndexOutOfRangeException : SystemException
    {
        public IndexOutOfRangeException() : base("Index was outside the bounds of the array.") { }
        public IndexOutOfRangeException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class InvalidCastException : SystemException
    {
        public InvalidCastException() : base("Specified cast is not valid.") { }
        public InvalidCastException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class ArrayTypeMismatchException : SystemException
    {
        public ArrayTypeMismatchException()
            : base("Attempted to access an element as a type incompatible with the array.") { }
        public ArrayTypeMismatchException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class RankException : SystemException
    {
        public RankException() : base("Attempted to operate on an array with the incorrect number of dimensions.") { }
        public RankException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class OutOfMemoryException : SystemException
    {
        public OutOfMemoryException() : base("Insufficient memory to continue the execution of the program.") { }
        public OutOfMemoryException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class StackOverflowException : SystemException
    {
        public StackOverflowException() : base("Operation caused a stack overflow.") { }
        public StackOverflowException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class FormatException : SystemException
    {
        public FormatException() : base("One of the identified items was in an invalid format.") { }
        public FormatException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public class InvalidOperationException : SystemException
    {
        public InvalidOperationException() : base("Operation is not valid due to the current state of the object.") { }
        public InvalidOperationException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class NotSupportedException : SystemException
    {
        public NotSupportedException() : base("Specified method is not supported.") { }
        public NotSupportedException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class NotImplementedException : SystemException
    {
        public NotImplementedException() : base("The method or operation is not implemented.") { }
        public NotImplementedException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class UnauthorizedAccessException : SystemException
    {
        public UnauthorizedAccessException() : base("Attempted to perform an unauthorized operation.") { }
        public UnauthorizedAccessException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class OperationCanceledException : SystemException
    {
        public OperationCanceledException() : base("The operation was canceled.") { }
        public OperationCanceledException(string message, Exception innerException = null)
            : base(message, innerException) { }
    }

    public class TimeoutException : SystemException
    {
        public TimeoutException() : base("The operation has timed out.") { }
        public TimeoutException(string message, Exception innerException = null) : base(message, innerException) { }
    }

    public sealed class TypeInitializationException : SystemException
    {
        public TypeInitializationException(string fullTypeName, Exception innerException)
            : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException) { }
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        public ObjectDisposedException(string objectName, string message = "Cannot access a disposed object.")
            : base(String.IsNullOrEmpty(objectName) ? message : message + "\nObject name: '" + objectName + "'.") { }
    }

    public class ArgumentException : SystemException
    {
        readonly string paramName;

        public ArgumentException() : base("Value does not fall within the expected range.") { }
        public ArgumentException(string message, Exception innerException = null) : base(message, innerException) { }

        public ArgumentException(string message, string paramName, Exception innerException = null)
            : base(message, innerException)
        {
            this.paramName = paramName;
        }

        public virtual string ParamName => paramName;
        public override string Message =>
            String.IsNullOrEmpty(paramName) ? base.Message : base.Message + "\nParameter name: " + paramName;

        public static void ThrowIfNullOrEmpty(string argument, string paramName = null)
        {
            if (Require.Given(argument, paramName).Length == 0)
                throw new ArgumentException("The value cannot be an empty string.", paramName);
        }
    }

    public class ArgumentNullException : ArgumentException
    {
        public ArgumentNullException(string paramName = null, string message = "Value cannot be null.")
            : base(message, paramName) { }

        public static void ThrowIfNull(object argument, string paramName = null) => Require.Given(argument, paramName);
    }

    public class ArgumentOutOfRangeException : ArgumentException
    {
        readonly object actualValue;

        public ArgumentOutOfRangeException(string paramName = null,
                                           string message = "Specified argument was out of the range of valid values.")
            : base(message, paramName) { }

        public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
            : base(message, paramName)
        {
            this.actualValue = actualValue;
        }

        public virtual object ActualValue => actualValue;
        public override string Message =>
            actualValue == null ? base.Message : base.Message + "\nActual value was " + actualValue + ".";

        public static void ThrowIfNegative(double value, string paramName = null) =>
            Require.InRange(!(value < 0), paramName, "The value must not be negative.");
        public static void ThrowIfNegativeOrZero(double value, string paramName = null) =>
            Require.InRange(!(value <= 0), paramName, "The value must be positive.");
    }
}
