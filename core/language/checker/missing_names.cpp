// The part of NameLookup that says why a name was not found, and what may have been meant.

#include <algorithm>
#include <array>
#include <cctype>
#include <string>
#include <utility>

#include "core/language/checker/name_lookup.h"
#include "core/language/source_limits.h"

namespace gclab::language {
namespace {

bool differOnlyInCase(std::string_view one, std::string_view other) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return one != other && std::ranges::equal(one, other, {}, lower, lower);
}

/// An array has a `Length`, a list has a `Count`, and Java says `size`.
bool areWordsForSize(std::string_view known, std::string_view written) {
    constexpr auto words =
        std::to_array<std::string_view>({"Length", "length", "Count", "count", "Size", "size"});
    return (known == "Length" || known == "Count") && known != written &&
           std::ranges::count(words, written) > 0;
}

bool programHasExtension(const Model& model, std::string_view name) {
    const auto namesakes = model.extensionMethods.find(name);
    return namesakes != model.extensionMethods.end() &&
           std::ranges::any_of(namesakes->second, [](const Member* one) { return !one->owner->isLibrary; });
}

}  // namespace

bool NameLookup::reportOtherArity(const syntax::Identifier& name) const {
    for (std::size_t count = 0; count <= limits::tupleElements; ++count) {
        const std::string key = keyOf(name.text, count);
        if (const Type* type =
                count == name.typeArguments.size() ? nullptr : findByKey({key, name.span}, Want::Type).type) {
            model_.reporter.error(name.span, "'{}' takes {} type argument{}, not {}", type->name, count,
                                  count == 1 ? "" : "s", name.typeArguments.size());
            return true;
        }
    }
    return false;
}

void NameLookup::reportUndeclared(const syntax::Identifier& name, Want want) const {
    static constexpr auto refused = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"dynamic", "'dynamic'"},
        {"Decimal", syntax::decimalFeature},
        {"nint", "'nint'"},
        {"nuint", "'nuint'"},
        {"File", "files ('File')"},
        {"Directory", "files ('Directory')"},
        {"FileStream", "files ('FileStream')"},
        {"StreamReader", "files ('StreamReader')"},
        {"StreamWriter", "files ('StreamWriter')"},
        {"Path", "files ('Path')"},
        {"Regex", "regular expressions ('Regex')"},
        {"Guid", "'Guid': use a counter"},
        {"BigInteger", "'BigInteger'"},
        {"Span", "'Span'"},
        {"ReadOnlySpan", "'ReadOnlySpan'"},
        {"Parallel", "threads ('Parallel')"},
        {"Activator", "reflection ('Activator')"},
        {"Thread", "threads ('Thread')"},
        {"Task", "threads ('Task')"},
    });
    for (const auto& [word, feature] : refused) {
        if (name.text == word)
            return model_.reporter.refuse(name.span, feature);
    }
    if (reportOtherArity(name) || reportSimilarType(name))
        return;
    if (name.text == "var")
        return model_.reporter.error(name.span, "only a local variable can be declared with 'var'");
    const bool mayBeMember = scope_.type != nullptr && want != Want::Type;
    if (const auto meant = mayBeMember ? memberMeantBy(scope_.type, name.text) : std::nullopt)
        return model_.reporter.error(name.span, "'{}' is not declared here: did you mean '{}'?", name.text,
                                     *meant);
    model_.reporter.error(name.span, "'{}' is not declared here, or in gclab's library", name.text);
}

/// A type of that name in a namespace that is not imported, or a static class in other case, as in `console`.
bool NameLookup::reportSimilarType(const syntax::Identifier& name) const {
    const std::string key = keyOf(name.text, name.typeArguments.size());
    for (const auto* types : {&model_.userTypes, &model_.libraryTypes}) {
        for (const TypeSymbol* type : *types) {
            if (type->outer != nullptr || (type->isLibrary && type->access != Access::Public))
                continue;
            if (type->fullName.ends_with('.' + key)) {
                reportMissingUsing(name, *type);
                return true;
            }
            if (type->isStatic() && differOnlyInCase(type->name, name.text)) {
                model_.reporter.error(name.span, "'{}' is not declared here: did you mean '{}'?", name.text,
                                      type->name);
                return true;
            }
        }
    }
    return false;
}

void NameLookup::reportMissingUsing(const syntax::Identifier& name, const TypeSymbol& declarer) const {
    model_.reporter.error(name.span, "'{}' is not known here: add 'using {};' at the top", name.text,
                          declarer.fullName.substr(0, declarer.fullName.rfind('.')));
}

void NameLookup::reportMissingMember(const Type* type, const syntax::Identifier& name) const {
    // An extension method that is in scope may have been missed for its type arguments, which this reports.
    const ExtensionGroups inScope = findExtensions(type, {name.text, name.span});
    if (!inScope.empty() && !withTypeArguments({.members = inScope.front()}, name).exists())
        return;
    if (const std::optional<std::string_view> meant = memberMeantBy(type, name.text))
        model_.reporter.error(name.span, "'{}' has no member named '{}': did you mean '{}'?", type->name,
                              name.text, *meant);
    else if (const Member* extension = inScope.empty() ? anyExtension(type, name) : nullptr)
        reportMissingUsing(name, *extension->owner);
    else if (programHasExtension(model_, name.text))
        model_.reporter.error(
            name.span, "'{}' has no member named '{}', and no extension method of that name extends it",
            type->name, name.text);
    else if (symbolOf(type).isLibrary || type->kind == TypeKind::Array)
        model_.reporter.error(name.span, "gclab's library does not have '{}.{}'", type->name, name.text);
    else
        model_.reporter.error(name.span, "'{}' has no member named '{}'", type->name, name.text);
}

std::optional<std::string_view> NameLookup::memberMeantBy(const Type* type, std::string_view name) const {
    for (const TypeSymbol* ancestor : symbolOf(type).ancestry)
        for (const auto& [known, members] : ancestor->definition().completed().membersByName)
            if ((differOnlyInCase(known, name) || (ancestor->isLibrary && areWordsForSize(known, name))) &&
                findMember(&symbolOf(type).definition(), known, Want::Anything).exists())
                return known;
    return std::nullopt;
}

/// The library's private and internal members are treated as if they did not exist.
bool NameLookup::reportInaccessible(const Type* type, const syntax::Identifier& name, Want want) const {
    for (const TypeSymbol* ancestor : symbolOf(type).ancestry) {
        for (const Member* member : ancestor->definition().membersNamed(name.text)) {
            if (isWanted(*member, want == Want::Type ? want : Want::Anything) &&
                !isAccessible(member->access, *ancestor, scope_) &&
                (ancestor->isLibrary == scope_.isLibrary || member->access == Access::Protected)) {
                model_.reporter.error(name.span, "'{}' is {}, so it cannot be used here", describe(*member),
                                      describe(member->access));
                return true;
            }
        }
    }
    return false;
}

}  // namespace gclab::language
