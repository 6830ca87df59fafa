// Builds and tears down a random graph with pins and references of all four strengths, and holds the collector
// to a record of its own. It throws at the first breach. Its argument is the seed.
using System;
using System.Runtime.InteropServices;
using GcLab;

class Node
{
    public readonly int id = Program.NewId();
    public readonly Node[] children = new Node[3];
    public readonly int[] payload;
    // The id of each child, or 0.
    public readonly int[] childIds = new int[3];
    public Watch watch;

    public Node(int size)
    {
        payload = new int[size + 1];
        payload[size] = id;
    }

    public void Adopt(int index, Node child)
    {
        children[index] = child;
        childIds[index] = child == null ? 0 : child.id;
    }

    public void Check()
    {
        Program.Require(payload[payload.Length - 1] == id, "a payload was altered");
        for (int i = 0; i < children.Length; i++)
            Program.Require((children[i] == null ? 0 : children[i].id) == childIds[i], "a child was lost");
    }
}

class Mortal : Node
{
    public static int born, finalized;
    public static Node risen;
    bool dead;

    public Mortal(int size) : base(size) { born++; }

    ~Mortal()
    {
        Program.Require(!dead, "an object was finalized twice");
        dead = true;
        finalized++;
        Check();
        if (id % 5 == 0)
            risen = this;
        if (id % 7 == 0)
            GC.KeepAlive(new byte[200]);
    }
}

// One reference, and the id that it must lead to for as long as it leads anywhere.
class Watch
{
    public int id;
    public Reference reference;
    public WeakReference handle;

    public Node Read()
    {
        var node = (Node)(handle != null ? handle.Target : reference.Target);
        Program.Require(node == null || node.id == id, "a reference changed its referent");
        return node;
    }
}

class Phantom : PhantomReference
{
    public bool heard;
    public Phantom(object target, ReferenceQueue queue) : base(target, queue) { }
}

class Program
{
    const int Steps = 12000;

    static Random random;
    static int lastId;
    static Node[] shelf = new Node[300];
    static Watch[] watches = new Watch[300];
    static ReferenceQueue queue = new ReferenceQueue();
    // Every phantom reference stays reachable, so each must be heard of in the end.
    static Phantom[] phantoms = new Phantom[Steps];
    static int phantomCount;
    // Copying it lets model time pass, in which a concurrent marker can finish.
    static byte[] ballast = new byte[1 << 16];
    static GCHandle[] pins = new GCHandle[4];
    static IntPtr[] addresses = new IntPtr[4];

    public static int NewId() => ++lastId;

    public static void Require(bool holds, string breach)
    {
        if (!holds)
            throw new InvalidOperationException(breach);
    }

    static Node AnyNode()
    {
        Node node = shelf[random.Next(shelf.Length)];
        for (Node next; node != null && (next = node.children[random.Next(3)]) != null && random.Next(8) > 0; )
            node = next;
        node?.Check();
        return node;
    }

    static void Link(Node node)
    {
        Node parent = random.Next(3) == 0 ? null : AnyNode();
        if (parent == null)
            shelf[random.Next(shelf.Length)] = node;
        else
            parent.Adopt(random.Next(3), node);
    }

    static Node NewNode()
    {
        int size = random.Next(200) == 0 ? 140000 : random.Next(20) == 0 ? 3000 : random.Next(200);
        return random.Next(4) == 0 ? new Mortal(size) : new Node(size);
    }

    static void Refer(Node target)
    {
        var watch = new Watch { id = target.id };
        switch (random.Next(5))
        {
            case 0: watch.reference = new SoftReference(target, queue); break;
            case 1: watch.reference = new QueuedWeakReference(target, queue); break;
            case 2: watch.reference = phantoms[phantomCount++] = new Phantom(target, queue); break;
            default: watch.handle = new WeakReference(target, random.Next(2) == 0); break;
        }
        Node holder = random.Next(3) == 0 ? AnyNode() : null;
        if (holder != null)
            holder.watch = watch;
        else
            watches[random.Next(watches.Length)] = watch;
    }

    static void ReadReference()
    {
        Watch watch = random.Next(2) == 0 ? AnyNode()?.watch : watches[random.Next(watches.Length)];
        Node found = watch?.Read();
        if (found != null)
        {
            found.Check();
            Link(found);
        }
        else if (watch != null && watch.handle != null)
        {
            found = NewNode();
            watch.id = found.id;
            watch.handle.Target = found;
            Link(found);
        }
    }

    static void Unpin(int pin)
    {
        if (!pins[pin].IsAllocated)
            return;
        Require(pins[pin].AddrOfPinnedObject() == addresses[pin], "a pinned object moved");
        pins[pin].Free();
    }

    static void MovePin()
    {
        int pin = random.Next(pins.Length);
        Unpin(pin);
        // Pins are rare, since under some collectors nothing else happens while one is held.
        if (random.Next(8) == 0)
        {
            pins[pin] = GCHandle.Alloc((AnyNode() ?? NewNode()).payload, GCHandleType.Pinned);
            addresses[pin] = pins[pin].AddrOfPinnedObject();
        }
    }

    static void Listen()
    {
        for (Reference cleared; (cleared = queue.Poll()) != null; )
        {
            Require(cleared.IsCleared, "a reference was queued but not cleared");
            var phantom = cleared as Phantom;
            if (phantom != null)
            {
                Require(!phantom.heard, "a reference was queued twice");
                phantom.heard = true;
            }
        }
    }

    static void Step()
    {
        int choice = random.Next(1000);
        if (choice < 400)
            Link(NewNode());
        else if (choice < 480)
            Link(random.Next(2) == 0 ? AnyNode() : null);
        else if (choice < 700)
            Refer(random.Next(2) == 0 ? NewNode() : AnyNode() ?? NewNode());
        else if (choice < 900)
            ReadReference();
        else if (choice < 930)
            Link(Mortal.risen);
        else if (choice < 990)
            MovePin();
        else if (choice < 995)
            Listen();
        else if (choice < 999 || random.Next(6) > 0)  // A full collection would cut concurrent marking short.
            GC.Collect(0);
        else
            GC.Collect();
    }

    static void Main(string[] arguments)
    {
        random = new Random(int.Parse(arguments[0]));
        for (int step = 0; step < Steps; step++)
        {
            Step();
            Array.Copy(ballast, 0, ballast, 8, ballast.Length - 8);
        }

        for (int pin = 0; pin < pins.Length; pin++)
            Unpin(pin);
        shelf = null;
        watches = null;
        for (int round = 0; round < 12; round++)
        {
            Mortal.risen = null;
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Listen();
        }
        Require(Mortal.finalized == Mortal.born, "an object was never finalized");
        for (int i = 0; i < phantomCount; i++)
            Require(phantoms[i].heard, "a reference was never queued");
    }
}
