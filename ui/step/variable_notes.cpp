#include "ui/step/variable_notes.h"

#include <map>

#include "ui/charts/wording.h"
#include "ui/step/side_view.h"

namespace gclab::ui {
namespace {

/// By where they are declared.
using DeclaredVariables = std::map<std::pair<std::uint32_t, std::string>, const Variable*>;

DeclaredVariables variablesDeclaredIn(const Moment& moment, std::uint32_t file) {
    DeclaredVariables variables;
    for (const RootGroup& group : moment.roots) {
        for (const Variable& variable : group.variables) {
            if (variable.declared.line != 0 && variable.declared.file == file)
                variables[{variable.declared.begin, variable.name}] = &variable;
        }
    }
    return variables;
}

LineNote noteOf(const Variable& variable, Stepper& stepper) {
    const QString name = printable(textOf(variable.name));
    const ObjectId target = variable.value.target;
    LineNote note{.line = variable.declared.line, .clicked = [&stepper, target] { stepper.select(target); }};
    if (variable.dead) {
        note.text = name + " is dead";
        note.brief = "dead";
        note.help = name +
                    " is still in scope, but nothing will read it again. Under roots=last-use it is no "
                    "root, and keeps nothing alive.";
        note.tone = LineNote::Tone::Faded;
    } else if (target == ObjectId::None) {
        note.help = note.text = name + " = " + printable(textOf(variable.value.text));
    } else {
        const QString object = textOf(stepper.scene(stepper.chosenSide()).replay().nameOf(target));
        note.text = name + " → " + object;
        note.brief = "→ " + QString::number(static_cast<std::uint32_t>(target));
        note.help = name + " refers to " + object + ". Click to select it.";
        note.tone = target == stepper.selected() ? LineNote::Tone::Selected : LineNote::Tone::Plain;
    }
    return note;
}

}  // namespace

std::vector<LineNote> variableNotesOf(Stepper& stepper, std::uint32_t file) {
    const std::size_t other = stepper.sideCount() - 1 - stepper.chosenSide();
    const DeclaredVariables others = variablesDeclaredIn(stepper.scene(other).moment(), file);
    std::vector<LineNote> notes;
    for (const auto& [place, variable] :
         variablesDeclaredIn(stepper.scene(stepper.chosenSide()).moment(), file)) {
        notes.push_back(noteOf(*variable, stepper));
        if (const auto twin = others.find(place);
            twin != others.end() && twin->second->dead && !variable->dead) {
            notes.push_back(noteOf(*twin->second, stepper));
            notes.back().text = nameOfSide(other).toLower() + ": dead";
            notes.back().brief = nameOfSide(other).left(1) + ": dead";
        }
    }
    return notes;
}

}  // namespace gclab::ui
