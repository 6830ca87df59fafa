#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/language/checked_tree.h"
#include "core/language/diagnostic.h"

namespace gclab::language {

/// A checked program. All of the user's code is checked at once; a library type, when its members are asked
/// for, and a library method, when its body is.
class Program {
public:
    /// Throws CompileError.
    Program(std::vector<SourceFile> userFiles, std::vector<SourceFile> libraryFiles);
    ~Program();

    /// The user's come first.
    const std::vector<SourceFile>& files() const;
    bool isLibrary(Span span) const;
    Position positionOf(Span span) const;
    static Span declarationOf(const Variable& variable);
    /// For a limit that a later stage finds exceeded.
    CompileError errorAt(Span span, std::string_view message) const;

    /// The first `userNodeCount` are the user's. Asking for a library body adds more.
    const std::vector<Node>& nodes() const;
    std::size_t userNodeCount() const;

    /// Static, returning void or int, with no parameter or a `string[]`.
    const Method& main() const;
    /// Not for native or abstract methods. A constructor's body starts with the field initialisers and the
    /// call to the next constructor. Throws CompileError if the library is wrong, or if generics pass a
    /// limit.
    const Statement& bodyOf(const Method& method);

    /// What a virtual or interface call of `method` runs for an object of `type`. Null if `type` does not
    /// have it.
    const Method* overrideOf(const Method& method, const Type& type) const;
    /// Whether an object, or box, whose own type is `type` is a `target`.
    bool isInstance(const Type& type, const Type& target) const;

    /// By full name, whatever the user declares. Both throw std::logic_error unless there is exactly one.
    const Type& libraryType(std::string_view fullName) const;
    const Method& libraryMethod(std::string_view typeFullName, std::string_view name) const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gclab::language
