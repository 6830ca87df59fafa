#pragma once

#include <QTreeView>
#include <functional>
#include <memory>

#include "ui/appearance.h"
#include "ui/code/profile_models.h"

namespace gclab::ui {

/// Shows a ProfileModel, with its bars.
class ProfileTable : public QTreeView {
public:
    /// With no `sortColumn` it is a tree.
    ProfileTable(std::unique_ptr<ProfileModel> model, const Look& look, std::optional<int> sortColumn);

    /// Selects the first row, and in a tree opens the heaviest branch. `whyEmpty` stands in for no rows.
    void showFigures(const ProfileModel::Profile& whole, const ProfileModel::Profile& alive,
                     const QString& whyEmpty);
    Subject subject() const;
    void restyle();

    /// Not called for the row that new figures start with.
    std::function<void()> selected = [] {};

protected:
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    ProfileModel& model_;
    const Look& look_;
    QString whyEmpty_;
    bool refilling_ = false;
};

}  // namespace gclab::ui
