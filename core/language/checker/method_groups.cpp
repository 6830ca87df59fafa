#include "core/language/checker/method_groups.h"

#include <algorithm>
#include <utility>

#include "core/language/checker/conversions.h"
#include "core/language/checker/generics.h"
#include "core/language/checker/type_relations.h"
#include "core/language/checker/untyped.h"

namespace gclab::language {
namespace {

/// A delegate converts nothing on the way in or out, so the types may differ only as references do.
bool passesUnchanged(const Type* from, const Type* to) {
    return isSameType(from, to) || (from->isReference() && isSubtype(from, to));
}

/// Leaves out the overloads that a delegate could not call. Arguments before `first` are not the delegate's.
std::vector<Overload> callableUnchanged(std::vector<Overload> overloads, const Arguments& arguments,
                                        std::size_t first) {
    std::erase_if(overloads, [&](const Overload& each) {
        bool isCallable = !each.isExpanded && !each.usesDefaults;
        for (std::size_t index = first; isCallable && index < arguments.size(); ++index)
            isCallable = passesUnchanged(arguments[index].value->type, each.typeOfArgument(index));
        return !isCallable;
    });
    return overloads;
}

class MethodGroup {
public:
    MethodGroup(Context& context, std::vector<const Member*> overloads, ExtensionGroups extensions,
                Receiver receiver, Span span)
        : context_(context),
          overloads_(std::move(overloads)),
          extensions_(std::move(extensions)),
          receiver_(receiver),
          span_(span) {}

    bool fits(const Type* type) {
        (isDelegate(type) ? wasTriedAsDelegate_ : wasTriedAsValue_) = true;
        return isDelegate(type) && methodFor(invokeOf(type)) != nullptr;
    }

    const Type* resultFor(const Types& parameters) const {
        const Member* member = methodTaking(parameters);
        return member ? member->type : nullptr;
    }

    const Expression* convert(const Type* type) const {
        if (!isDelegate(type))
            return reportNotCalled();
        const Member* member = methodFor(invokeOf(type));
        if (!member)
            return context_.error(span_, "'{}' does not have the parameters and result of '{}'",
                                  describe(nearest()), type->name);
        if (member->parameters.size() > invokeOf(type).parameters.size())
            return extensionDelegate(*member, type);
        const Call call = *formOf<Call>(callMethod(context_, *member, receiver_, {}, span_));
        return makeDelegate({call.method, call.receiver, call.isVirtual}, type);
    }

    const Expression* natural() const {
        const Member& only = nearest();
        const Type* type = overloads_.size() == 1 && !only.awaitsTypeArguments()
                               ? naturalDelegate(context_.model(), only.parameterTypes(), only.type)
                               : nullptr;
        return type ? convert(type) : reportNotCalled();
    }

    /// Where only values were wanted, as in `Console.WriteLine(shape.Area)`, the call has been left out.
    bool explain() const { return wasTriedAsValue_ && !wasTriedAsDelegate_ && isMistake(reportNotCalled()); }

private:
    const Member& nearest() const { return *(overloads_.empty() ? extensions_.front() : overloads_).front(); }

    /// The method that a call with such arguments would choose. Null if there is none.
    const Member* methodTaking(const Types& types, const Member* invoke = nullptr) const {
        Arguments arguments;
        for (const Type* type : types)
            arguments.push_back({context_.temporary(type, span_),
                                 invoke ? invoke->parameters[arguments.size()].passing : Passing::Value});
        std::vector<Overload> callable =
            callableUnchanged(applicableOverloads(overloads_, arguments), arguments, 0);
        if (callable.empty())
            arguments.insert(arguments.begin(), {receiver_.value});
        for (auto group = extensions_.begin(); callable.empty() && group != extensions_.end(); ++group)
            callable = callableUnchanged(applicableExtensions(*group, arguments), arguments, 1);
        const Overload* best = unrivalledOverload(callable, arguments);
        return best ? best->member : nullptr;
    }

    const Member* methodFor(const Member& invoke) const {
        const Member* member = methodTaking(invoke.parameterTypes(), &invoke);
        return member && passesUnchanged(member->type, invoke.type) ? member : nullptr;
    }

    /// The receiver becomes the delegate's target, so it has to be a reference.
    const Expression* extensionDelegate(const Member& method, const Type* type) const {
        const Type* extended = method.parameters.front().type;
        if (!extended->isReference())
            return context_.error(span_,
                                  "'{}' extends '{}', which is not a reference type, so it cannot be a "
                                  "delegate; write a lambda",
                                  describe(method), extended->name);
        return makeDelegate({method.method, language::convert(context_, receiver_.value, extended)}, type);
    }

    const Expression* makeDelegate(NewDelegate form, const Type* type) const {
        return context_.counted(context_.make(form, type, span_), NodeKind::Lambda, span_);
    }

    const Expression* reportNotCalled() const {
        return context_.error(span_,
                              "'{}' is a method, so it needs '(...)', or a delegate type to convert to",
                              describe(nearest()));
    }

    Context& context_;
    std::vector<const Member*> overloads_;
    ExtensionGroups extensions_;
    Receiver receiver_;
    Span span_;
    bool wasTriedAsDelegate_ = false;
    bool wasTriedAsValue_ = false;
};

}  // namespace

const Expression* methodValue(Context& context, const std::vector<const Member*>& overloads,
                              const ExtensionGroups& extensions, Receiver receiver, Span span) {
    MethodGroup* group =
        &context.model().arena.add(MethodGroup(context, overloads, extensions, receiver, span));
    return makeUntyped(context,
                       {.fits = [=](const Type* type) { return group->fits(type); },
                        .convert = [=](const Type* type) { return group->convert(type); },
                        .natural = [=] { return group->natural(); },
                        .resultFor = [=](const Types& parameters) { return group->resultFor(parameters); },
                        .explain = [=] { return group->explain(); }},
                       "method", span);
}

}  // namespace gclab::language
