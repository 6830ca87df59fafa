#pragma once

#include <map>
#include <optional>
#include <vector>

#include "ui/scenes/marks.h"

namespace gclab::ui {

/// A box of the graph: one object, or all of one type.
struct GraphRecord {
    struct Field {
        QString name;
        QString text;
        Emphasis emphasis = Emphasis::None;
    };

    struct Reference {
        /// Indexes `fields`. Without it, the arrow starts at the title.
        std::optional<std::size_t> field;
        ObjectId target = ObjectId::None;
        bool isWeak = false;
        Emphasis emphasis = Emphasis::None;
    };

    /// For a type, the object that stands for it.
    const ObjectState* object = nullptr;
    /// Indexes `GraphLayout::cells`.
    std::size_t tenant = 0;
    QString title;
    /// For when there is no room for the title.
    QString number;
    Coat coat;
    bool isGroup = false;
    bool isFreed = false;
    std::vector<Field> fields;
    std::vector<Reference> references;
};

struct GraphRecords {
    std::vector<GraphRecord> records;
    /// Indexes `records`.
    std::map<ObjectId, std::size_t> recordOf;
};

/// Whether there are too many objects to show one by one.
bool needsGrouping(const Stage& stage);
/// A record for each object, and for each that the step has freed, with at most `fieldRows` fields.
GraphRecords recordsOfObjects(const Stage& stage, const Marks& marks, std::size_t fieldRows);
/// A record for each type. The step's object and the selected one keep their own.
GraphRecords recordsOfTypes(const Stage& stage, const Marks& marks);
/// One for each record, all of which live at once.
std::vector<Tenant> tenantsOf(const GraphRecords& graph);

}  // namespace gclab::ui
