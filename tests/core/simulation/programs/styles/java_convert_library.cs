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
// expect: Book{title='atlas'};Disc{title='Nocturnes'};Book{title='Rivers'}
// expect: Book{title='Rivers'} 1
// expect: Collection was modified; enumeration operation may not execute.
