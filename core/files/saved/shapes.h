#pragma once

#include <array>
#include <bitset>
#include <chrono>
#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/files/saved/field_names.h"
#include "core/files/saved/table.h"
#include "core/files/saved/value_names.h"

// Takes a value apart into its named parts, for JSON and for tables alike.
namespace gclab::saved {

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
concept FixedList = requires { std::tuple_size<T>::value; };
template <class T>
concept NamedParts = isA<T, EnumArray> || !std::is_null_pointer_v<decltype(fieldsOf<T>)>;
/// A size or a time.
template <class T>
concept Quantity = std::same_as<T, Bytes> || isA<T, std::chrono::duration>;

/// So that the sum of two cannot overflow. As model time it is 53 days.
inline constexpr std::uint64_t greatestQuantity = (std::uint64_t{1} << 62) - 1;

template <class Enum>
std::vector<std::string> savedNames() {
    std::vector<std::string> names;
    while (!savedName(static_cast<Enum>(names.size())).empty())
        names.emplace_back(savedName(static_cast<Enum>(names.size())));
    return names;
}

struct AnyMember {
    template <class T>
    operator T() const;  // NOLINT(google-explicit-constructor): it stands in for a member of any type.
};

template <class T, std::size_t... Index>
constexpr bool hasMoreMembersThan(std::index_sequence<Index...> /*members*/) {
    return requires { T{AnyMember{}, (static_cast<void>(Index), AnyMember{})...}; };
}

/// Calls `visit(name, part)` for each field of a struct, or each value of an EnumArray.
template <class T>
void forEachPart(T& whole, const auto& visit) {
    using Plain = std::remove_const_t<T>;
    if constexpr (isA<Plain, EnumArray>) {
        [&]<class Key, class Value>(const EnumArray<Key, Value>& /*types*/) {
            for (std::size_t index = 0; index < Plain::size; ++index)
                visit(savedName(static_cast<Key>(index)), whole.values[index]);
        }(whole);
    } else {
        constexpr std::size_t named = std::tuple_size_v<decltype(fieldsOf<Plain>)>;
        static_assert(hasMoreMembersThan<Plain>(std::make_index_sequence<named - 1>{}) &&
                          !hasMoreMembersThan<Plain>(std::make_index_sequence<named>{}),
                      "a member would not be saved: give it a name in field_names.h");
        std::apply([&](const auto&... field) { (visit(field.name, whole.*field.member), ...); },
                   fieldsOf<Plain>);
    }
}

/// Lists the numbers in `part`, which lies within `row`, under names such as "before.1.used".
template <class T>
void addColumns(const T& part, const void* row, const std::string& name, std::vector<Column>& columns) {
    const auto addInner = [&](std::string_view inner, const auto& value) {
        addColumns(value, row, (name.empty() ? "" : name + '.') + std::string{inner}, columns);
    };
    if constexpr (NamedParts<T>) {
        forEachPart(part, addInner);
    } else if constexpr (FixedList<T>) {
        for (std::size_t index = 0; index < part.size(); ++index)
            addInner(std::to_string(index), part[index]);
    } else {
        const auto offset = reinterpret_cast<const char*>(&part) - static_cast<const char*>(row);
        Column column{name.empty() ? "value" : name, static_cast<std::size_t>(offset), sizeof part};
        if constexpr (std::is_enum_v<T>) {
            column.valueNames = savedNames<T>();
            column.greatest = column.valueNames.size() - 1;
        } else if constexpr (Quantity<T>) {
            column.greatest = greatestQuantity;
        } else if constexpr (std::unsigned_integral<T>) {
            column.greatest = std::numeric_limits<T>::max();
        } else {
            static_assert(std::same_as<T, std::bitset<64>>, "a table holds only whole numbers");
            column.greatest = std::numeric_limits<std::uint64_t>::max();
        }
        columns.push_back(std::move(column));
    }
}

template <TableRow Row>
const std::vector<Column>& columnsOf() {
    static_assert(std::is_trivially_copyable_v<Row>);
    static const std::vector<Column> columns = [] {
        std::vector<Column> all;
        const Row row{};
        addColumns(row, &row, "", all);
        return all;
    }();
    return columns;
}

}  // namespace gclab::saved
