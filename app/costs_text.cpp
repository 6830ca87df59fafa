#include "app/costs_text.h"

#include "app/text_table.h"
#include "ui/charts/cost_words.h"

namespace gclab::app {
namespace {

std::string cautionOnRuntimes(const SavedTuning& study) {
    const ui::RuntimeMix mix = ui::runtimeMixOf(study);
    if (!mix.inModels)
        return {};
    const std::string opening = "These collectors model two runtimes, Mono and HotSpot, so their ";
    return labelled("caution",
                    opening + (mix.inCosts ? "costs and object sizes differ too. --set costs=serial "
                                             "gives them all one table of costs."
                                           : "object sizes differ too."));
}

}  // namespace

std::string costsText(const SavedTuning& study) {
    const std::string& file = study.base.calibration.name;
    const std::string text =
        (file.empty() ? "" : labelled("costs", "from " + file)) + cautionOnRuntimes(study);
    return text.empty() ? text : '\n' + text;
}

}  // namespace gclab::app
