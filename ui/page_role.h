#pragma once

#include <QString>
#include <QWidget>
#include <functional>

namespace gclab::ui {

class ParameterPanel;

/// What a page has that can be saved. Whatever fails is said in a dialog.
class Work {
public:
    using Then = std::function<void()>;

    virtual ~Work() = default;

    /// `then` is called only if all was written.
    virtual void save(const Then& then = [] {}) = 0;
    virtual void saveAs(const Then& then = [] {}) = 0;
    /// Calls `then` once anything unsaved has been saved or given up.
    virtual void settle(const Then& then) = 0;
    virtual bool isModified() const = 0;
    /// For the window's title.
    virtual QString name() const = 0;
};

/// What a page has for the Export menu.
class ChartSource {
public:
    virtual ~ChartSource() = default;

    virtual bool hasChart() const = 0;
    virtual void exportChart() = 0;
    virtual void copyChart() = 0;
    virtual bool hasResults() const = 0;
    virtual void report() = 0;
};

/// How much of the tool bar's controls for the window's run a page has a use for.
enum class TransportUse { None, Collector, Choosers, All };

/// All that the window and the File menu know of a page, so that neither tests for one by name.
struct PageRole {
    QWidget* widget = nullptr;
    Work* work = nullptr;
    /// Null if the page has an Export menu of its own, or none.
    ChartSource* charts = nullptr;
    /// Null if the page does not show the parameters of the window's run.
    ParameterPanel* parameters = nullptr;
    TransportUse transport = TransportUse::None;
    /// Its own part of the tool bar, if it has one.
    QWidget* bar = nullptr;
    /// Whether the window's run may go on playing behind it.
    bool letsRunPlay = false;
    /// These bring its entries into the menus, and take them out. One page leaves before the next enters.
    std::function<void()> enter = [] {};
    std::function<void()> leave = [] {};
};

}  // namespace gclab::ui
