#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/language/checker/model.h"

namespace gclab::language {

/// Which variables of a specialised body its lambdas and local functions use, and so where each must live.
class Captures {
public:
    struct Function;

    /// Where variables are born together: a function's body, a block, or one turn of a loop.
    struct Region {
        Function* function = nullptr;
        /// Within the same function.
        const Region* outer = nullptr;
        int depth = 0;
        /// Those that must be in a closure, because a function that escapes uses them.
        std::vector<const Variable*> captured;
        /// Those that stay in the frame and are lent to local functions, perhaps before they are assigned.
        std::vector<const Variable*> zeroed;
    };

    struct Function {
        const MethodSymbol* method = nullptr;
        const Region* body = nullptr;
        /// The outer variables that it uses, itself or through the functions that it calls or makes.
        std::vector<const Variable*> needs;
        std::unordered_set<const Variable*> needsSet;
        std::vector<Function*> users;
        /// Whether it may run after its variables' frame is gone, or makes a function that may. If not, it is
        /// passed what it needs by reference, and nothing is allocated.
        bool escapes = false;
        /// If it escapes: the innermost region that it needs, through which it reaches the others. May be
        /// null.
        const Region* target = nullptr;
    };

    Captures(Model& model, const MethodSymbol& method, const Statement* body);

    const Function& functionOf(const Method* method) const { return functions_.at(method); }
    /// Null unless the statement starts one.
    const Region* regionOf(const Statement* statement) const;
    const Region& homeOf(const Variable* variable) const { return *homes_.at(variable); }
    /// The object that the method is called on stands around all else, as if it were a closure already.
    const Region& self() const { return regions_.front(); }

private:
    Region& newRegion();
    void visitFunction(const MethodSymbol& method, const Statement* body);
    void visit(const Statement* statement);
    void visit(const Expression* expression);
    void use(const Variable* variable);
    bool addNeed(Function& function, const Variable* variable);
    void spreadToUsers();
    void placeVariables();

    Model& model_;
    std::deque<Region> regions_;
    std::unordered_map<const Method*, Function> functions_;
    /// In the order of the source, so that every run lays closures out alike.
    std::vector<Function*> order_;
    std::unordered_map<const Statement*, const Region*> starts_;
    std::unordered_map<const Variable*, Region*> homes_;
    Function* function_ = nullptr;
    Region* region_ = nullptr;
    std::size_t needCount_ = 0;
};

}  // namespace gclab::language
