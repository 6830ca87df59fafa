#include "core/vm/switch_table.h"

namespace gclab::vm {

SwitchTable::SwitchTable(std::vector<Case> written, CodeIndex otherwiseTarget) : otherwise{otherwiseTarget} {
    std::ranges::sort(written, {}, &Case::value);
    least_ = written.empty() ? 0 : written.front().value;
    const std::size_t mostConsecutive = 8 * written.size() + 32;
    for (const Case& one : written) {
        if (distanceTo(one.value) < mostConsecutive) {
            while (cases.size() < distanceTo(one.value))
                cases.push_back({cases.back().value + 1, otherwise});
            consecutive_ = cases.size() + 1;
        }
        cases.push_back(one);
    }
}

}  // namespace gclab::vm
