#pragma once

#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/language/checker/generics.h"
#include "core/language/lowering/tree_rewriter.h"

namespace gclab::language {

/// Copies the body of a method's definition for one instance of it, with type arguments for type parameters.
/// What a call or an operator means was chosen when the body was checked, and stays. What is settled here is
/// how to do it: whether a conversion boxes, or a call on a `T` is direct.
///
/// Every body comes through here, generic or not, so this is also where nullable values get their boxes and
/// tuples lose their names. Lambdas and local functions get copies of their own, for closures.h to lower.
class Specializer : public TreeRewriter {
public:
    Specializer(Model& model, const MethodSymbol& method);

    const Expression* rewrite(const Expression* expression) override;
    const Statement* rewrite(const Statement* statement) override;

    /// Whether there is any lambda, local function or delegate to lower.
    bool sawFunctions() const { return sawFunctions_; }

private:
    /// For the method, or for a function within it.
    struct Frame {
        Substitution substitute;
        std::unordered_map<const Variable*, const Variable*> variables;
        const Frame* outer = nullptr;
    };

    /// The copies of one block's local functions: one for each list of type arguments that is used.
    struct LocalFunctions {
        std::map<std::pair<const Method*, Types>, const Method*> copies;
        /// Those that have no body yet.
        std::vector<std::pair<const MethodSymbol*, Frame>> waiting;
    };

    // specializer.cpp
    const Type* concrete(const Type* type) const;
    const Variable* concrete(const Variable* variable);
    const Method* concrete(const Method* method);
    const Field* concrete(const Field* field) const;
    const MethodSymbol* copyFunction(const MethodSymbol& function, Frame& frame);
    void copyBody(const MethodSymbol& copy, Frame& frame);
    const Statement* rewriteBlock(const Statement* statement, const Block& block);
    void replaceSymbols(Expression& expression);
    const Expression* decidedBranch(const Expression* expression);

    // specialize_operations.cpp. Each gives null if the expression is right as it is.
    const Expression* settle(Expression& expression, const Expression& written);
    const Expression* settleConversion(const Convert& form, const Type* to, Span span);
    const Expression* settleTypeTest(const TypeTest& form, Span span);
    const Expression* settleIntrinsic(const Call& form, Span span);
    void settleCall(Call& call, const Call& written);
    void settleReceiver(const Expression*& receiver, bool& isVirtual,
                        std::initializer_list<const Method**> methods);
    const Expression* boxed(const Expression* value, const Type* to);
    const Expression* callReady(std::string_view name, const Type* typeArgument,
                                const Expressions& arguments);

    bool isLibrary_;
    Frame outermost_;
    Frame* frame_ = &outermost_;
    std::unordered_map<const Method*, LocalFunctions*> localFunctions_;
    bool sawFunctions_ = false;
};

}  // namespace gclab::language
