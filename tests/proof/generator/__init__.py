"""Writes random, well-typed C# programs that always end. `program.generate` is the way in."""
