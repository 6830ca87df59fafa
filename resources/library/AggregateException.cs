using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace System
{
    public class AggregateException : Exception
    {
        const string Several = "One or more errors occurred.";

        public AggregateException(params Exception[] innerExceptions) : this(Several, innerExceptions) { }
        public AggregateException(IEnumerable<Exception> innerExceptions) : this(Several, innerExceptions) { }
        public AggregateException(string message, IEnumerable<Exception> innerExceptions)
            : this(message, innerExceptions.ToArray()) { }

        public AggregateException(string message, params Exception[] innerExceptions)
            : base(message, innerExceptions.FirstOrDefault())
        {
            InnerExceptions = innerExceptions.ToList().AsReadOnly();
        }

        public ReadOnlyCollection<Exception> InnerExceptions { get; }
        public override string Message =>
            InnerExceptions.Aggregate(base.Message, (text, inner) => text + " (" + inner.Message + ")");
        public override Exception GetBaseException() =>
            InnerExceptions.Count != 1 ? this
            : InnerException is AggregateException nested ? nested.GetBaseException() : InnerException;
    }
}
