#pragma once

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

    Context(Model& model, const Scope& inside) : Context(model, inside, model.arena.add(Locals{})) {}

    /// For the body of a lambda or a local function, which sees the locals of `outer`.
    Context(Context& outer, const MethodSymbol& function)
        : Context(outer.model(), *function.member->scope, outer.locals) {
        method = &function;
        // A struct's `this` is a reference into a frame or an object, which nothing may capture.
        self = outer.self && !outer.self->byReference ? outer.self : nullptr;
        overflow = outer.overflow;
        countsNodes = outer.countsNodes;
        depth = outer.depth + 1;
        localFunctionDepth = outer.localFunctionDepth;
    }

    /// Reports a name that is taken. A function's locals may hide those of the functions around it.
    LocalSymbol& declareLocal(const syntax::Identifier& name, const Type* type) {
        LocalSymbol& local = model().arena.add(LocalSymbol{{std::string(name.text), type}, name.span});
        local.depth = depth;
        local.isDeclaredInBody = true;
        if (const LocalSymbol* namesake = locals.find(name.text); namesake && namesake->depth == depth)
            error(name.span,
                  "a local or parameter named '{}' is already declared in this or an enclosing block",
                  name.text);
        else
            locals.hide(name.text, &local);
        return local;
    }

    const Scope& scope;
    const NameLookup lookup;

    /// Null in an initialiser.
    const MethodSymbol* method = nullptr;
    /// Null where there is no `this`.
    const Variable* self = nullptr;
    Locals& locals;
    /// How many lambdas and local functions enclose this place, and the depth of the innermost of the latter.
    int depth = 0;
    int localFunctionDepth = 0;
    /// Set while a lambda's result type is being worked out. It takes what the lambda returns.
    Expressions* returned = nullptr;
    /// What `^1` counts from the end of.
    const Expression* indexed = nullptr;
    /// Whether the target of an object initialiser is being checked, which may be an `init` property.
    bool initializesObject = false;
    Overflow overflow = Overflow::Default;
    /// What a syntax::ConditionalReceiver stands for.
    const Expression* conditionalReceiver = nullptr;
    /// In the value of an enum's member, where the other members have the underlying type.
    const Type* enumBeingDefined = nullptr;

private:
    Context(Model& model, const Scope& inside, Locals& shared)
        : TreeBuilder(model), scope(inside), lookup(model, inside), locals(shared) {}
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
