using System;

class A { public virtual string Name() => "A"; }
class B : A { public override string Name() => "B" + base.Name(); }
class C : B { public new virtual string Name() => "C"; }
class D : C { public sealed override string Name() => "D" + base.Name(); }

class Program
{
    static void Main()
    {
        D d = new D();
        Console.WriteLine("{0} {1} {2} {3} {4}", ((A)d).Name(), ((B)d).Name(), ((C)d).Name(), d.Name(), new A().Name());
        // expect: BA BA DC DC A
    }
}
