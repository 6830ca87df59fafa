// A Java programmer's first C#: getters, builders, explicit iterators and the old collections.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Text;

namespace org.example.lending {

    public interface Visitor<R> {
        R visitBook(Book book);
        R visitDisc(Disc disc);
    }

    public abstract class Item : IComparable<Item>, ICloneable {
        private readonly String title;
        private Int32 loans = 0;

        protected Item(String title) {
            if (title == null || title.Length == 0) {
                throw new ArgumentException("title must not be empty", "title");
            }
            this.title = title;
        }

        public String getTitle() { return this.title; }
        public int getLoans() { return this.loans; }
        public void incrementLoans() { this.loans++; }
        public abstract R accept<R>(Visitor<R> visitor);
        public Object Clone() { return this.MemberwiseClone(); }

        public int CompareTo(Item other) {
            return String.Compare(this.title, other.title, StringComparison.OrdinalIgnoreCase);
        }

        public override Boolean Equals(Object o) {
            if (Object.ReferenceEquals(this, o)) return true;
            if (o == null || this.GetType() != o.GetType()) return false;
            return this.title.Equals(((Item) o).title);
        }

        public override int GetHashCode() {
            int result = 17;
            foreach (char c in this.title) {
                result = 31 * result + c;
            }
            return result;
        }

        public override String ToString() {
            return new StringBuilder(GetType().Name).Append("{title='").Append(title).Append('\'').Append('}').ToString();
        }
    }

    public sealed class Book : Item {
        private readonly int pages;

        private Book(Builder builder) : base(builder.title) { this.pages = builder.pages; }
        public int getPages() { return pages; }
        public override R accept<R>(Visitor<R> visitor) { return visitor.visitBook(this); }

        public class Builder {
            internal String title;
            internal int pages;
            public Builder withTitle(String title) { this.title = title; return this; }
            public Builder withPages(int pages) { this.pages = pages; return this; }
            public Book build() { return new Book(this); }
        }
    }

    public sealed class Disc : Item {
        public Disc(String title) : base(title) { }
        public override R accept<R>(Visitor<R> visitor) { return visitor.visitDisc(this); }
    }

    class LoanDaysVisitor : Visitor<Int32> {
        public Int32 visitBook(Book book) { return Math.Max(7, book.getPages() / 20); }
        public Int32 visitDisc(Disc disc) { return 3; }
    }

    class LoansComparator : IComparer<Item> {
        public int Compare(Item a, Item b) { return b.getLoans().CompareTo(a.getLoans()); }
    }

    public class Catalogue : IEnumerable {
        private static Catalogue INSTANCE;
        private readonly ArrayList items = new ArrayList();
        private readonly Hashtable byTitle = new Hashtable();

        private Catalogue() { }

        public static Catalogue getInstance() {
            if (INSTANCE == null) {
                INSTANCE = new Catalogue();
            }
            return INSTANCE;
        }

        public void add(Item item) {
            items.Add(item);
            byTitle[item.getTitle()] = item;
        }

        public Item find(String title) {
            if (!byTitle.ContainsKey(title)) {
                throw new ApplicationException("No such item: " + title);
            }
            return (Item) byTitle[title];
        }

        public IEnumerator GetEnumerator() { return items.GetEnumerator(); }
    }

    public sealed class Membership {
        public static readonly Membership JUNIOR = new Membership("JUNIOR", 5);
        public static readonly Membership ADULT = new Membership("ADULT", 20);
        private readonly String name;
        private readonly Int64 centsPerDay;

        private Membership(String name, Int64 centsPerDay) { this.name = name; this.centsPerDay = centsPerDay; }
        public static Membership[] values() { return new Membership[] { JUNIOR, ADULT }; }

        public static Membership valueOf(String name) {
            foreach (Membership each in values()) {
                if (each.name.Equals(name, StringComparison.InvariantCultureIgnoreCase)) return each;
            }
            throw new ArgumentException(String.Format("No membership {0}", name));
        }

        public Int64 fine(DateTime due, DateTime returned) {
            TimeSpan late = returned.Subtract(due);
            return late.CompareTo(TimeSpan.Zero) <= 0 ? 0L : (Int64) Math.Ceiling(late.TotalDays) * centsPerDay;
        }
    }

    public interface Command {
        void execute();
        void undo();
    }

    public class ReservationDesk {
        private readonly SortedList<String, Queue> waiting = new SortedList<String, Queue>();
        private readonly Stack history = new Stack();

        private class Reserve : Command {
            private readonly ReservationDesk outer;
            private readonly String title, member;

            public Reserve(ReservationDesk outer, String title, String member) {
                this.outer = outer;
                this.title = title;
                this.member = member;
            }

            public void execute() {
                if (!outer.waiting.ContainsKey(title)) outer.waiting.Add(title, new Queue());
                outer.waiting[title].Enqueue(member);
            }

            public void undo() {
                ArrayList members = new ArrayList(outer.waiting[title]);
                members.RemoveAt(members.LastIndexOf(member));
                outer.waiting[title] = new Queue(members);
            }
        }

        public void reserve(String title, String member) {
            Command command = new Reserve(this, title, member);
            command.execute();
            history.Push(command);
        }

        public void undoLast() { ((Command) history.Pop()).undo(); }

        public void print(System.IO.TextWriter output) {
            IEnumerator<KeyValuePair<String, Queue>> it = waiting.GetEnumerator();
            while (it.MoveNext()) {
                output.WriteLine(it.Current.Key + " <- " + String.Join(" ", it.Current.Value.ToArray()));
            }
        }
    }

    public class FinesTest {
        private static void assertEquals(Object expected, Object actual) {
            Console.WriteLine(Object.Equals(expected, actual) ? "ok" : "expected " + expected.GetType().FullName + " " + expected
                + " but was " + actual.GetType().FullName + " " + actual);
        }

        public static void run() {
            DateTime due = DateTime.Parse("2023-02-28", System.Globalization.CultureInfo.InvariantCulture);
            assertEquals(60L, Membership.valueOf("adult").fine(due, due.AddHours(50)));
            assertEquals(0, Membership.JUNIOR.fine(due, due.AddDays(-1)));
            try {
                try {
                    Membership.valueOf("senior");
                } catch (SystemException cause) {
                    throw new ApplicationException("Cannot work out the fine", cause);
                }
            } catch (Exception e) {
                assertEquals("No membership senior", e.GetBaseException().Message);
            }
        }
    }

    public class Application {
        public static void Main(String[] args) {
            Catalogue catalogue = Catalogue.getInstance();
            catalogue.add(new Book.Builder().withTitle("Rivers").withPages(420).build());
            catalogue.add(new Book.Builder().withTitle("atlas").withPages(90).build());
            catalogue.add(new Disc("Nocturnes"));

            IDictionary<String, ISet<Item>> loans = new SortedList<String, ISet<Item>>();
            String[][] requests = new String[][] {
                new String[] { "m2", "Rivers" }, new String[] { "m1", "Nocturnes" }, new String[] { "m2", "Rivers" },
                new String[] { "m1", "Rivers" }, new String[] { "m3", "Maps" }
            };
            for (int i = 0; i < requests.Length; i++) {
                try {
                    Item item = catalogue.find(requests[i][1]);
                    if (!loans.ContainsKey(requests[i][0])) {
                        loans.Add(requests[i][0], new HashSet<Item>());
                    }
                    if (loans[requests[i][0]].Add((Item) item.Clone())) {
                        item.incrementLoans();
                    }
                } catch (ApplicationException e) {
                    System.Console.Out.WriteLine(e.Message);
                } finally {
                    System.Console.Out.Write(".");
                }
            }
            Console.WriteLine();

            foreach (KeyValuePair<String, ISet<Item>> entry in loans) {
                IEnumerator<Item> it = entry.Value.GetEnumerator();
                while (it.MoveNext()) {
                    Console.WriteLine(entry.Key + " has " + it.Current + " for " + it.Current.accept(new LoanDaysVisitor()));
                }
            }

            ReservationDesk desk = new ReservationDesk();
            foreach (String[] request in requests) {
                desk.reserve(request[1], request[0]);
            }
            desk.undoLast();
            desk.reserve("Maps", "m1");
            desk.print(Console.Out);
            FinesTest.run();

            List<Item> sorted = new List<Item>();
            foreach (Item item in catalogue) {
                sorted.Add(item);
            }
            sorted.Sort();
            Console.WriteLine(String.Join(";", sorted));
            sorted.Sort(new LoansComparator());
            Console.WriteLine(sorted[0] + " " + sorted.IndexOf(new Disc("Nocturnes")));
            try {
                foreach (Item item in sorted) {
                    if (item is Disc) sorted.Remove(item);
                }
            } catch (InvalidOperationException e) {
                Console.WriteLine(e.Message);
            }
        }
    }
}

// expect: ....No such item: Maps
// expect: .
// expect: m1 has Disc{title='Nocturnes'} for 3
// expect: m1 has Book{title='Rivers'} for 21
// expect: m2 has Book{title='Rivers'} for 21
// expect: Maps <- m1
// expect: Nocturnes <- m1
// expect: Rivers <- m2 m2 m1
// expect: ok
// expect: expected System.Int32 0 but was System.Int64 0
// expect: ok
// expect: Book{title='atlas'};Disc{title='Nocturnes'};Book{title='Rivers'}
// expect: Book{title='Rivers'} 1
// expect: Collection was modified; enumeration operation may not execute.
