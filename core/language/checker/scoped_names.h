#pragma once

#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gclab::language {

/// The locals, or the labels, that are in scope. C# lets none of them hide another, so one table serves.
template <typename Symbol>
class ScopedNames {
public:
    /// Forgets the names that are added while it lives.
    class Level {
    public:
        explicit Level(ScopedNames& names) : names_(names), size_(names.order_.size()) {}
        ~Level() {
            for (; names_.order_.size() > size_; names_.order_.pop_back())
                names_.symbols_.erase(names_.order_.back());
        }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;

    private:
        ScopedNames& names_;
        std::size_t size_;
    };

    /// Fails if the name is taken.
    bool add(std::string_view name, Symbol* symbol) {
        const bool isNew = symbols_.emplace(name, symbol).second;
        if (isNew)
            order_.push_back(name);
        return isNew;
    }

    Symbol* find(std::string_view name) const {
        const auto found = symbols_.find(name);
        return found == symbols_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string_view, Symbol*> symbols_;
    std::vector<std::string_view> order_;
};

}  // namespace gclab::language
