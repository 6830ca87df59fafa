using System;

namespace GcLab
{
    public enum NodeTag { Statement, Call, Allocation }

    public struct NodeCount
    {
        public readonly string Kind;
        public readonly long Count;

        internal NodeCount(string kind, long count) { Kind = kind; Count = count; }
    }

    // Counts entries to the program's own nodes, by kind. docs/node-counter.md has its life cycle.
    public sealed class NodeCounter : IDisposable
    {
        enum Command { Install, Enable, Disable, Reset, Dispose, Tag }

        readonly int number;
        readonly int tag;

        public NodeCounter() { number = Create(tag = -1); }

        public NodeCounter(NodeTag tag)
        {
            if (tag < NodeTag.Statement || tag > NodeTag.Allocation)
                throw new ArgumentOutOfRangeException("tag");
            number = Create(this.tag = (int)tag);
        }

        public bool Enabled
        {
            get { return IsCounting(number); }
            set { Do(value ? Command.Enable : Command.Disable); }
        }

        public void Install() { Do(Command.Install); }
        public void Reset() { Do(Command.Reset); }
        public void Dispose() { Do(Command.Dispose); }

        // Gives this counter's tag to every node of a kind, such as "Add".
        public void Tag(string kind)
        {
            if (kind == null || KindNamed(kind) == KindCount())
                throw new ArgumentException("There is no kind of node called '" + kind + "'.");
            Do(Command.Tag, KindNamed(kind));
        }

        // The kinds that have been counted, the highest count first.
        public NodeCount[] GetCounts()
        {
            var byKind = new long[KindCount()];
            Read(number, byKind);
            int entries = 0;
            foreach (long count in byKind)
                if (count > 0)
                    entries++;
            var counts = new NodeCount[entries];
            for (int i = 0; i < entries; i++)
            {
                int highest = 0;
                for (int kind = 1; kind < byKind.Length; kind++)
                    if (byKind[kind] > byKind[highest])
                        highest = kind;
                counts[i] = new NodeCount(KindName(highest), byKind[highest]);
                byKind[highest] = 0;
            }
            return counts;
        }

        public void Print()
        {
            Console.WriteLine(tag < 0 ? "Node counts:" : "Counts of nodes tagged " + (NodeTag)tag + ":");
            foreach (NodeCount entry in GetCounts())
                Console.WriteLine("{0,12} : {1}", entry.Count, entry.Kind);
        }

        void Do(Command command, int kind = 0)
        {
            string refusal = Send(number, command, kind);
            if (refusal != null)
                throw new InvalidOperationException(refusal);
        }

        static extern int Create(int tag);
        static extern string Send(int number, Command command, int kind);
        static extern bool IsCounting(int number);
        static extern void Read(int number, long[] byKind);
        static extern int KindCount();
        static extern string KindName(int kind);
        static extern int KindNamed(string name);
    }
}
