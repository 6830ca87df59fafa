#include "core/vm/stored_numbers.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace gclab::vm {
namespace {

// The names that add up to the value, taken from the largest down. Empty if some bits have no name.
std::string flagNames(std::vector<language::Type::Enumerator> enumerators, std::int64_t value) {
    std::ranges::stable_sort(enumerators, std::greater{},
                             [](const auto& one) { return static_cast<std::uint64_t>(one.value); });
    std::string names;
    for (const auto& [name, bits] : enumerators) {
        if (bits != 0 && (value & bits) == bits) {
            value &= ~bits;
            names.insert(0, names.empty() ? name : name + ", ");
        }
    }
    return value == 0 ? names : "";
}

}  // namespace

std::string textOfInteger(std::int64_t value, const language::Type& type) {
    const auto named = std::ranges::find(type.enumerators, value, &language::Type::Enumerator::value);
    if (named != type.enumerators.end())
        return named->name;
    if (std::string names = type.isFlags ? flagNames(type.enumerators, value) : ""; !names.empty())
        return names;
    return type.storedKind() == language::TypeKind::ULong ? std::to_string(static_cast<std::uint64_t>(value))
                                                          : std::to_string(value);
}

}  // namespace gclab::vm
