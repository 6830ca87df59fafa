#pragma once

#include <unordered_set>
#include <utility>

#include "core/language/checker/name_lookup.h"
#include "core/language/checker/scoped_names.h"
#include "core/language/checker/tree_builder.h"

namespace gclab::language {

/// By default, overflow is an error in constants and wraps at run time.
enum class Overflow { Default, Checked, Unchecked };

/// Where an expression stands, which is all that its meaning depends on.
class Context : public TreeBuilder {
public:
    using Locals = ScopedNames<const LocalSymbol>;

    Context(Model& model, const Scope& inside) : TreeBuilder(model), scope(inside), lookup(model, inside) {}

    /// Reports a name that is taken.
    LocalSymbol& declareLocal(const syntax::Identifier& name, const Type* type) {
        LocalSymbol& local = model().arena.add(LocalSymbol{{std::string(name.text), type}, name.span});
        if (!locals.add(name.text, &local))
            error(name.span,
                  "a local or parameter named '{}' is already declared in this or an enclosing block",
                  name.text);
        return local;
    }

    const Scope& scope;
    const NameLookup lookup;
    /// Null in an initialiser.
    const MethodSymbol* method = nullptr;
    /// Null where there is no `this`.
    const Variable* self = nullptr;
    Locals locals;
    Overflow overflow = Overflow::Default;
    /// What a syntax::ConditionalReceiver stands for.
    const Expression* conditionalReceiver = nullptr;
    /// In the value of an enum's member, where the other members have the underlying type.
    const Type* enumBeingDefined = nullptr;
    /// The locals that were named in their own initialisers.
    std::unordered_set<const Variable*> namedTooSoon;
};

/// Gives a variable another value for as long as it lives.
template <typename T>
class Temporarily {
public:
    Temporarily(T& variable, std::type_identity_t<T> value)
        : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
    ~Temporarily() { variable_ = std::move(saved_); }
    Temporarily(const Temporarily&) = delete;
    Temporarily& operator=(const Temporarily&) = delete;

private:
    T& variable_;
    T saved_;
};

}  // namespace gclab::language
