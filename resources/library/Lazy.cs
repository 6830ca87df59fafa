using GcLab.Internal;

namespace System
{
    public class Lazy<T>
    {
        // Dropped once it has run, and with it all that it captured.
        Func<T> factory;
        // A factory that fails is not run again.
        Exception failure;
        T value;
        bool isRunning;

        public Lazy(Func<T> valueFactory, bool isThreadSafe = true)
        {
            factory = Require.Given(valueFactory, "valueFactory");
        }

        public bool IsValueCreated => factory == null;
        public T Value => factory == null ? value : Create();
        public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

        T Create()
        {
            if (failure != null)
                throw failure;
            if (isRunning)
                throw new InvalidOperationException(
                    "ValueFactory attempted to access the Value property of this instance.");
            isRunning = true;
            try
            {
                value = factory();
            }
            catch (Exception thrown)
            {
                failure = thrown;
                throw;
            }
            factory = null;
            return value;
        }
    }
}
