#include "core/vm/natives/native.h"

#include <map>
#include <stdexcept>
#include <string>

namespace gclab::vm {

const Native& findNative(std::string_view name) {
    static const auto byName = [] {
        std::map<std::string_view, Native> all;
        for (const auto& group :
             {runtimeNatives(), arrayNatives(), referenceNatives(), textNatives(), interopNatives(),
              nodeCounterNatives(), mathNatives(), characterNatives(), primitiveNatives()})
            for (const Native& one : group)
                all.emplace(one.name, one);
        return all;
    }();
    const auto found = byName.find(name);
    if (found == byName.end())
        throw std::logic_error{"the library declares a native that does not exist: " + std::string{name}};
    return found->second;
}

}  // namespace gclab::vm
