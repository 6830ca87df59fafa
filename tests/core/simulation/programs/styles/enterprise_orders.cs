// An enterprise developer's order service: interfaces, events and injected dependencies.
using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.ComponentModel;
using System.Globalization;
using System.Linq;

namespace Shop.Domain
{
    public interface IEntity<out TKey>
    {
        TKey Id { get; }
    }

    public enum OrderStatus { Draft, Submitted, Shipped, Cancelled }

    [Serializable]
    public class DomainException : InvalidOperationException
    {
        public DomainException(string message, Exception inner = null) : base(message, inner) { }
    }

    public sealed class OrderLine
    {
        public string Sku { get; set; }
        public int Quantity { get; set; } = 1;
        public long UnitCents { get; set; }
    }

    public class StatusChangedEventArgs : EventArgs
    {
        public StatusChangedEventArgs(OrderStatus previous, OrderStatus current)
        {
            Previous = previous;
            Current = current;
        }

        public OrderStatus Previous { get; }
        public OrderStatus Current { get; }
    }

    /// <summary>The aggregate root.</summary>
    public class Order : IEntity<int>
    {
        private readonly List<OrderLine> _lines = new List<OrderLine>();

        public Order(int id, string customer)
        {
            Id = id;
            Customer = customer ?? throw new ArgumentNullException(nameof(customer));
        }

        public event EventHandler<StatusChangedEventArgs> StatusChanged;

        #region Properties
        public int Id { get; }
        public string Customer { get; }
        public OrderStatus Status { get; private set; }
        public DateTime? ShippedOn { get; set; }
        public ReadOnlyCollection<OrderLine> Lines => _lines.AsReadOnly();
        public long TotalCents => _lines.Sum(l => l.Quantity * l.UnitCents);
        #endregion

        public Order With(OrderLine line)
        {
            if (line.Quantity <= 0)
                throw new ArgumentOutOfRangeException(nameof(line), line.Quantity, "Quantity must be positive.");
            _lines.Add(line);
            return this;
        }

        public void MoveTo(OrderStatus status)
        {
            if (status < Status)
                throw new DomainException($"Order {Id:D5} cannot go from {Status} to {status}.");
            var args = new StatusChangedEventArgs(Status, status);
            Status = status;
            OnStatusChanged(args);
        }

        protected virtual void OnStatusChanged(StatusChangedEventArgs e) => StatusChanged?.Invoke(this, e);
    }
}

namespace Shop.Services
{
    using Shop.Domain;

    public interface ILogger
    {
        void Log(string format, params object[] args);
    }

    public interface IRepository<T, in TKey> where T : class, IEntity<TKey>
    {
        void Add(T entity);
        T Get(TKey id);
        IReadOnlyList<T> Find(Predicate<T> filter);
    }

    internal class InMemoryRepository<T, TKey> : IRepository<T, TKey> where T : class, IEntity<TKey>
    {
        private readonly IDictionary<TKey, T> _store = new Dictionary<TKey, T>();
        private readonly object _sync = new object();

        public void Add(T entity)
        {
            lock (_sync)
            {
                _store.Add(entity.Id, entity);
            }
        }

        public T Get(TKey id) => _store.TryGetValue(id, out var found)
            ? found
            : throw new KeyNotFoundException($"{typeof(T).Name} {id} was not found.");

        public IReadOnlyList<T> Find(Predicate<T> filter) => _store.Values.Where(e => filter(e)).ToList();
    }

    internal class ConsoleLogger : ILogger
    {
        public void Log(string format, params object[] args) =>
            Console.WriteLine("[{0}] {1}", GetType().Name, string.Format(CultureInfo.InvariantCulture, format, args));
    }

    public sealed class Container
    {
        private readonly Dictionary<Type, Lazy<object>> _services = new Dictionary<Type, Lazy<object>>();

        public void Register<T>(Func<Container, T> factory) where T : class =>
            _services[typeof(T)] = new Lazy<object>(() => factory(this));

        public T Resolve<T>() => (T)_services[typeof(T)].Value;
    }

    public sealed class AuditTrail : IDisposable
    {
        private readonly ILogger _logger;
        private readonly Order _order;

        public AuditTrail(ILogger logger, Order order)
        {
            _logger = logger;
            _order = order;
            _order.StatusChanged += HandleStatusChanged;
        }

        public void Dispose()
        {
            _order.StatusChanged -= HandleStatusChanged;
            GC.SuppressFinalize(this);
        }

        private void HandleStatusChanged(object sender, StatusChangedEventArgs e) =>
            _logger.Log("#{0}: {1} -> {2}", ((Order)sender).Id, e.Previous, e.Current);
    }

    public sealed class Invoice : INotifyPropertyChanged
    {
        private double _balance;

        public event PropertyChangedEventHandler PropertyChanged;

        public string Id { get; set; } = string.Empty;
        public DateTime DueOn { get; set; }

        public double Balance
        {
            get => _balance;
            set => SetField(ref _balance, value, nameof(Balance));
        }

        private void SetField<T>(ref T field, T value, string name)
        {
            if (EqualityComparer<T>.Default.Equals(field, value))
                return;
            field = value;
            PropertyChanged?.Invoke(this, new PropertyChangedEventArgs(name));
        }
    }

    public sealed class BillingService
    {
        private const double TaxRate = 0.175;
        private readonly Dictionary<int, Invoice> _invoices = new Dictionary<int, Invoice>();

        public Invoice InvoiceFor(Order order) =>
            _invoices.TryGetValue(order.Id, out var invoice) ? invoice : _invoices[order.Id] = Raise(order);

        private static Invoice Raise(Order order) => new Invoice
        {
            Id = $"INV-{order.Id:D6}",
            DueOn = order.ShippedOn.GetValueOrDefault().Date.AddMonths(1).AddDays(-1),
            Balance = Math.Round(order.TotalCents / 100.0 * (1 + TaxRate), 2, MidpointRounding.AwayFromZero),
        };

        public static void Validate(Order order)
        {
            var failures = new List<Exception>();
            if (!order.ShippedOn.HasValue)
                failures.Add(new DomainException("It has not shipped."));
            if (order.TotalCents < 1000)
                failures.Add(new DomainException("It is below the minimum."));
            if (failures.Any())
                throw new AggregateException("The order cannot be billed.", failures);
        }
    }

    public static class Program
    {
        public static int Main()
        {
            var container = new Container();
            container.Register<ILogger>(_ => new ConsoleLogger());
            container.Register<IRepository<Order, int>>(_ => new InMemoryRepository<Order, int>());
            var logger = container.Resolve<ILogger>();
            var orders = container.Resolve<IRepository<Order, int>>();
            var discounts = new Dictionary<string, double>(StringComparer.OrdinalIgnoreCase) { ["NORTH"] = 0.1 };

            orders.Add(new Order(1, "North").With(new OrderLine { Sku = "A-1", Quantity = 3, UnitCents = 129900 }));
            orders.Add(new Order(2, "South").With(new OrderLine { Sku = "B-7", UnitCents = 450 }));
            using (new AuditTrail(logger, orders.Get(1)))
            {
                orders.Get(1).MoveTo((OrderStatus)Enum.Parse(typeof(OrderStatus), "Submitted"));
            }
            orders.Get(1).MoveTo(OrderStatus.Shipped);
            orders.Get(1).ShippedOn = new DateTime(2023, 12, 31, 23, 30, 0) + TimeSpan.FromHours(1);

            var attempts = new Action[]
            {
                () => orders.Get(1).MoveTo(OrderStatus.Draft),
                () => orders.Get(9),
                () => orders.Add(new Order(2, "Again")),
                () => new Order(3, null),
                () => orders.Get(2).With(new OrderLine { Quantity = -1 }),
            };
            foreach (var attempt in attempts)
            {
                try
                {
                    attempt();
                }
                catch (Exception ex) when (!(ex is NullReferenceException))
                {
                    logger.Log("{0}: {1}", ex.GetType().Name, ex.Message.Replace(Environment.NewLine, " "));
                }
            }

            foreach (OrderStatus status in Enum.GetValues(typeof(OrderStatus)))
            {
                foreach (var order in orders.Find(o => o.Status == status))
                {
                    discounts.TryGetValue(order.Customer, out var discount);
                    logger.Log("{0} {1:N2} ({2} line) {3}", status, order.TotalCents * (1 - discount) / 100,
                        order.Lines.Count, order.ShippedOn?.ToString("yyyy-MM-dd HH:mm") ?? "unshipped");
                }
            }

            var billing = new BillingService();
            foreach (var order in orders.Find(_ => true))
            {
                try
                {
                    BillingService.Validate(order);
                    var invoice = billing.InvoiceFor(order);
                    invoice.PropertyChanged += (sender, e) => logger.Log("{0} changed", e.PropertyName);
                    invoice.Balance -= 1000;
                    logger.Log("{0} owes {1:N2} by {2:d MMM yyyy}", invoice.Id, invoice.Balance, invoice.DueOn);
                }
                catch (AggregateException ex)
                {
                    logger.Log(ex.Message);
                    foreach (var failure in ex.InnerExceptions)
                        logger.Log("#{0}: {1}", order.Id, failure.Message);
                }
            }
            return 0;
        }
    }
}

// expect: [ConsoleLogger] #1: Draft -> Submitted
// expect: [ConsoleLogger] DomainException: Order 00001 cannot go from Shipped to Draft.
// expect: [ConsoleLogger] KeyNotFoundException: Order 9 was not found.
// expect: [ConsoleLogger] ArgumentException: An item with the same key has already been added. Key: 2
// expect: [ConsoleLogger] ArgumentNullException: Value cannot be null. Parameter name: customer
// expect: [ConsoleLogger] ArgumentOutOfRangeException: Quantity must be positive. Parameter name: line Actual value was -1.
// expect: [ConsoleLogger] Draft 4.50 (1 line) unshipped
// expect: [ConsoleLogger] Shipped 3,507.30 (1 line) 2024-01-01 00:30
// expect: [ConsoleLogger] Balance changed
// expect: [ConsoleLogger] INV-000001 owes 3,578.98 by 31 Jan 2024
// expect: [ConsoleLogger] The order cannot be billed. (It has not shipped.) (It is below the minimum.)
// expect: [ConsoleLogger] #2: It has not shipped.
// expect: [ConsoleLogger] #2: It is below the minimum.
