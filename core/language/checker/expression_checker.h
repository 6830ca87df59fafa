#pragma once

#include <functional>
#include <vector>

#include "core/language/checker/context.h"
#include "core/language/checker/member_use.h"
#include "core/language/checker/overloads.h"

namespace gclab::language {

/// Whether it may be a statement.
bool canStandAlone(const syntax::Expression& written);

/// Turns written expressions into checked ones. Each function reports what is wrong, and then gives an
/// expression of the Error type, about which nothing more is said.
class ExpressionChecker {
public:
    explicit ExpressionChecker(Context& context) : context_(context) {}

    const Expression* value(const syntax::Expression& written);
    /// Like `value`, but it may be untyped, so it has to be converted or settled next.
    const Expression* operand(const syntax::Expression& written);
    /// Converted implicitly. For an array type, it may be an array initialiser.
    const Expression* valueOfType(const syntax::Expression& written, const Type* type);
    /// Its parts are not nodes, because they never run.
    const Expression* constantOfType(const syntax::Expression& written, const Type* type);
    /// An expression that stands as a statement.
    const Expression* effect(const syntax::Expression& written);
    const Expression* constructorCall(const syntax::ConstructorCall& written, const Type* type,
                                      const Variable* self);
    /// What follows `ref`. It adds the steps that find the place, and gives it in a form to use again and
    /// again.
    const Expression* reference(const syntax::Expression& written, Expressions& steps);
    /// Null for `var`.
    const Type* declaredType(const syntax::TypeName& written) const;
    /// The type that `var` takes from a value.
    const Type* inferredType(const Expression* value);

    /// Whether a value, which may be read again and again, matches the pattern and then the guard, if there
    /// is one.
    const Expression* matches(const Expression* subject, const syntax::Pattern& pattern,
                              const syntax::Expression* guard);
    /// Whether the pattern is a constant, and not a type.
    bool isConstant(const syntax::Pattern& pattern);
    /// Assigns the parts of the value to a Tuple of variables.
    const Expression* deconstruct(const syntax::Expression& targets, const Expression* whole);
    /// For the members that C# uses unasked, such as Add and Current. Neither makes a node.
    const Expression* callNamed(const Expression* receiver, const syntax::Identifier& name,
                                const Arguments& arguments);
    const Expression* readNamed(const Expression* receiver, const syntax::Identifier& name);

private:
    /// Makes an expression, once its branches have been converted to one type.
    using Joiner = std::function<const Expression*(const Expressions& branches, const Type* type)>;

    /// Where one part of a deconstructed value goes.
    struct Destination {
        const syntax::Expression* written = nullptr;
        /// Null for a new variable, a discard, or a tuple of more destinations.
        const Expression* place = nullptr;
        std::vector<Destination> parts;
    };

    struct Match {
        const Expression* test = nullptr;
        /// The subject, as the type that it is known to have if the test holds.
        const Expression* narrowed = nullptr;
    };

    /// What a name or a member access stands for, before it is known how it will be used.
    struct Meaning {
        /// If this is null, the meaning is `found`.
        const Expression* value = nullptr;
        Found found;
        Receiver receiver;
        /// What is tried if none of the methods in `found` applies.
        ExtensionGroups extensions;
    };

    // check_expressions.cpp. Each `check` may give a PropertyTarget.
    const Expression* place(const syntax::Expression& written);
    const Expression* check(const syntax::Literal& written, Span span);
    const Expression* check(const syntax::Parenthesized& written, Span span);
    const Expression* check(const syntax::Conditional& written, Span span);
    const Expression* check(const syntax::ConditionalAccess& written, Span span);
    const Expression* check(const syntax::ConditionalReceiver& written, Span span) const;
    const Expression* check(const syntax::Cast& written, Span span);
    const Expression* check(const syntax::TypeOf& written, Span span);
    const Expression* check(const syntax::ThrowExpression& written, Span span);
    const Expression* check(const syntax::Lambda& written, Span span);
    const Expression* choose(const Expressions& branches, const Type* common, const Joiner& join,
                             const std::string& otherwise, Span span);
    const Expression* check(const syntax::As& written, Span span);
    const Expression* check(const syntax::Default& written, Span span);
    const Expression* check(const syntax::SizeOf& written, Span span);
    const Expression* check(const syntax::Checked& written, Span span);
    const Expression* guardedAccess(const syntax::ConditionalAccess& written, Span span, bool isUsed);

    // check_patterns.cpp
    const Expression* check(const syntax::Is& written, Span span);
    const Expression* check(const syntax::SwitchExpression& written, Span span);
    Match match(const Expression* subject, const syntax::Pattern& pattern);
    Match matchType(const Expression* subject, const Type* type, Span span, bool mustBePossible);
    Match matchConstant(const Expression* subject, const syntax::Pattern& pattern);
    Match matchShape(const Expression* subject, const syntax::Pattern& pattern);
    const Expression* bindVariable(const Expression* subject, const syntax::Pattern& pattern);
    const Type* typeNamedBy(const syntax::Expression& written);

    // check_tuples.cpp
    const Expression* check(const syntax::Tuple& written, Span span);
    const Expression* deconstruction(const syntax::Assignment& written, Span span, bool isUsed);
    Destination destination(const syntax::Expression& written, Expressions& steps);
    const Expression* assignParts(const Destination& to, const Expression* whole, Expressions& steps);
    const Expression* distribute(const Destination& to, const Expression* whole, Expressions& steps,
                                 Expressions& assignments);
    Expressions partsOf(const Expression* whole, std::size_t count, Expressions& steps);

    // check_names.cpp
    const Expression* check(const syntax::Name& written, Span span);
    const Expression* check(const syntax::TypeOrNamespace& written, Span span);
    const Expression* check(const syntax::MemberAccess& written, Span span);
    const Expression* check(const syntax::This& written, Span span);
    const Expression* check(const syntax::Base& written, Span span);
    Meaning meaningOf(const syntax::Expression& written, Want want);
    Meaning meaningOfName(const syntax::Identifier& name, Want want);
    Meaning meaningOfType(const syntax::TypeName& name);
    Meaning meaningOfMember(const syntax::MemberAccess& written, Want want);
    Meaning memberOfValue(const Expression* value, const syntax::Identifier& name, Want want);
    TypeSymbol* typeNamedLikeValue(const syntax::MemberAccess& written) const;
    Receiver baseReceiver(Span span);
    const Expression* local(const LocalSymbol& symbol, Span span);
    const Expression* placeOf(const Meaning& meaning, Span span);

    // check_calls.cpp
    const Expression* check(const syntax::Invocation& written, Span span);
    const Expression* check(const syntax::Indexing& written, Span span);
    const Expression* check(const syntax::OutVariable& written, Span span);
    const Expression* check(const syntax::FromEnd& written, Span span);
    const Expression* check(const syntax::Range& written, Span span);
    const Expression* invoke(const Meaning& callee, const syntax::Identifier& name, const Arguments& given,
                             Span span);
    const Expression* indexing(Receiver receiver, const syntax::Arguments& written, Span span);
    const Expression* lengthOf(const Expression* collection);
    const Expression* slice(const Expression* whole, const Expression* again, const syntax::Range& written,
                            Span span);
    const Expression* nameOf(const syntax::Invocation& written, Span span);
    const Expression* extensionCall(const Meaning& callee, const syntax::Identifier& name,
                                    Arguments arguments, Span span);
    const Expression* element(const Expression* array, const syntax::Arguments& indices, Span span);
    const Expression* indexOrLength(const syntax::Expression& written);
    Arguments arguments(const syntax::Arguments& written);
    Argument argument(const syntax::Argument& written);
    bool isUndeclared(const syntax::Expression& written, std::string_view name) const;

    // check_operations.cpp
    const Expression* check(const syntax::Unary& written, Span span);
    const Expression* check(const syntax::Binary& written, Span span);
    const Expression* check(const syntax::Increment& written, Span span);
    const Expression* check(const syntax::Assignment& written, Span span);
    const Expression* check(const syntax::Interpolation& written, Span span);
    const Expression* assignIfNull(const syntax::Assignment& written, Span span);
    const Expression* mostNegativeInteger(const syntax::Expression& operand);
    Expressions terms(const syntax::Expression& written);
    const Expression* compoundValue(const syntax::Assignment& written, const Type* type, Span span);

    // check_creations.cpp
    const Expression* check(const syntax::ObjectCreation& written, Span span);
    const Expression* check(const syntax::ArrayCreation& written, Span span);
    const Expression* check(const syntax::ArrayInitializer& written, Span span);
    const Expression* check(const syntax::With& written, Span span);
    const Expression* check(const syntax::AnonymousCreation& written, Span span);
    const Expression* initialized(const Expression* object,
                                  const std::vector<syntax::MemberInitializer>& written, Span span);
    const Expression* construction(const Type* type, const Arguments& arguments, Span span);
    void initializeMembers(const Expression* object, const std::vector<syntax::MemberInitializer>& written,
                           Expressions& steps);
    const Expression* initializedArray(const syntax::ArrayCreation& written, const Type* type, Span span);
    void arrayElements(const syntax::Expression& written, std::size_t dimension,
                       std::vector<std::int64_t>& lengths, Expressions& elements);
    const Type* commonType(const Expressions& elements, Span span);

    Context& context_;
};

}  // namespace gclab::language
