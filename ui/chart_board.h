#pragma once

#include <QVBoxLayout>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "ui/node_view.h"

namespace gclab::ui {

/// Deals the charts out between a wide column, where time charts line up, and a narrow one for the rest.
///
/// There are more charts than room. The lead and the user's choices are always shown, and then as many others
/// as fit: first those with data, and last the empty ones, each as a line that says why.
class ChartBoard : public QObject {
public:
    /// The columns' widgets become the charts' parents. Each holds one other widget, of fixed height.
    ChartBoard(QVBoxLayout& wide, QVBoxLayout& narrow, Playback& playback, TimeCursor& cursor,
               const Look& look);

    const std::vector<ChartView*>& views() const { return views_; }
    NodeView& nodes() const { return *nodes_; }
    /// The chart that a command means: the one with the focus, else the enlarged one, else the lead.
    ChartView& current() const;

    /// An unknown or empty name makes the pauses lead.
    void setLead(const std::string& name);
    /// Gives one chart the whole wide column. Null, or the same chart again, brings the others back.
    void toggleEnlarged(ChartView* view);
    /// Shows or hides a chart until further notice.
    void choose(ChartView* view, bool shown);
    void forgetChoices();
    /// Follows the charts' data, the selection and the room.
    void arrange();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A chart in a column. Heights are in multiples of the text size.
    struct Berth {
        ChartView* view = nullptr;
        double height = 0;
        /// If so it has just its height, and otherwise a share of the column in proportion to it.
        bool folded = false;
        bool idle = false;
        bool operator==(const Berth&) const = default;
    };
    using Column = std::vector<Berth>;

    /// Claims on room, the strongest first.
    enum class Claim { Promised, Selection, Data, Extra, Explanation, None };

    ChartView* named(std::string_view name) const;
    bool isWide(const ChartView* view) const;
    bool folds(const ChartView* view) const;
    void shareOutOffers() const;
    /// Whether it is shown only with room to spare.
    bool isSecondary(const ChartView* view) const;
    Claim claimOf(ChartView* view) const;
    /// The room that must be left over for a claim to be met. Less than none squeezes the column a little.
    static double marginFor(Claim claim, bool wide, double wholeRoom);
    Berth berthFor(ChartView* view) const;
    Column plan(const QVBoxLayout& layout, bool wide) const;
    void fill(QVBoxLayout& layout, const Column& column) const;

    QVBoxLayout& wide_;
    QVBoxLayout& narrow_;
    const Playback& playback_;
    const TimeCursor& cursor_;
    const Look& look_;
    std::vector<ChartView*> views_;
    std::map<ChartView*, bool> choices_;
    NodeView* nodes_ = nullptr;
    ChartView* lead_ = nullptr;
    ChartView* enlarged_ = nullptr;
    /// The two columns as they stand, and the text size that they were laid out for.
    std::tuple<Column, Column, int> arranged_;
};

}  // namespace gclab::ui
