#pragma once

#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gclab::language {

/// The locals, or the labels, that are in scope.
template <typename Symbol>
class ScopedNames {
public:
    /// Forgets the names that are added while it lives.
    class Level {
    public:
        explicit Level(ScopedNames& names) : names_(names), size_(names.order_.size()) {}
        ~Level() {
            for (; names_.order_.size() > size_; names_.order_.pop_back())
                names_.symbols_[names_.order_.back().first] = names_.order_.back().second;
        }
        /// What has been added since it began.
        std::vector<Symbol*> symbols() const {
            std::vector<Symbol*> added;
            for (std::size_t index = size_; index < names_.order_.size(); ++index)
                added.push_back(names_.find(names_.order_[index].first));
            return added;
        }

        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;

    private:
        ScopedNames& names_;
        std::size_t size_;
    };

    /// Fails if the name is taken.
    bool add(std::string_view name, Symbol* symbol) {
        const bool isNew = find(name) == nullptr;
        if (isNew)
            hide(name, symbol);
        return isNew;
    }

    void hide(std::string_view name, Symbol* symbol) {
        order_.emplace_back(name, std::exchange(symbols_[name], symbol));
    }

    Symbol* find(std::string_view name) const {
        const auto found = symbols_.find(name);
        return found == symbols_.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string_view, Symbol*> symbols_;
    /// Each name as it was added, with the symbol that it hides.
    std::vector<std::pair<std::string_view, Symbol*>> order_;
};

}  // namespace gclab::language
