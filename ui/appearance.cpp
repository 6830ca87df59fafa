#include "ui/appearance.h"

#include <QApplication>
#include <QFile>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "ui/charts/canvas.h"

namespace gclab::ui {
namespace {

const QStringList schemeNames{"system", "light", "dark"};

/// Qt 6.4 cannot be asked this, so take our own palette away and look at the one that is left.
bool systemIsDark() {
    QApplication::setPalette(QPalette{});
    const QPalette system = QApplication::palette();
    return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette{theme.chrome};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.muted, 0.5));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    return palette;
}

/// The sheet's lengths suit small text. They grow by a whole factor, so that a circle stays one.
QString withLengthsFor(int textSize, const QString& sheet) {
    constexpr int textSizeToDouble = 24;
    if (textSize < textSizeToDouble)
        return sheet;
    QString doubled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& number : QRegularExpression{R"(\d+(?=px))"}.globalMatch(sheet)) {
        doubled += sheet.mid(copied, number.capturedStart() - copied) +
                   QString::number(2 * number.captured().toInt());
        copied = number.capturedEnd();
    }
    return doubled + sheet.mid(copied);
}

QString styleSheetOf(const Look& look) {
    const Theme& theme = look.theme;
    QFile file{":/controls.qss"};
    file.open(QFile::ReadOnly);
    QString sheet = withLengthsFor(look.textSize, file.readAll());
    sheet.replace("@textSize", QString::number(look.textSize) + "px");
    sheet.replace("@answerSize", QString::number(look.textSize * 8 / 5) + "px");
    sheet.replace("@titleSize", QString::number(look.textSize * 4 / 3) + "px");
    sheet.replace("@readingSize", QString::number(look.textSize * 7 / 6) + "px");
    sheet.replace("@codeSize", QString::number(look.textSize - 1) + "px");
    for (const auto& [name, colour] : {std::pair{"@chrome", theme.chrome},
                                       {"@surface", theme.surface},
                                       {"@border", theme.border},
                                       {"@text", theme.text},
                                       {"@muted", theme.muted},
                                       {"@faint", theme.tint(theme.muted, 0.5)},
                                       {"@accent", theme.accent},
                                       {"@wash", theme.tint(theme.accent, 0.18)},
                                       {"@glow", theme.tint(theme.accent, 0.07)},
                                       {"@worse", theme.worse}})
        sheet.replace(name, colour.name());
    return sheet;
}

}  // namespace

Preferences Preferences::from(const QSettings& stored) {
    const qsizetype scheme = schemeNames.indexOf(stored.value("colours").toString());
    return {.scheme = static_cast<ColourScheme>(std::max<qsizetype>(scheme, 0)),
            .textStep = std::clamp(stored.value("text-step").toInt(), 0, largestTextStep)};
}

void Preferences::storeIn(QSettings& stored) const {
    stored.setValue("colours", schemeNames[static_cast<int>(scheme)]);
    stored.setValue("text-step", textStep);
}

int textSizeFor(QSize window, int textStep) {
    int own = window.width() >= 1600 && window.height() >= 900 ? 14 : 12;
    if (window.width() >= 2400 && window.height() >= 1300)
        own = 18;
    if (window.width() >= 3400 && window.height() >= 1800)
        own = 26;
    const int most = std::min(window.width() / 85, window.height() / 48);
    return std::max(own, std::min(own + own / 6 * textStep, most));
}

Look applyLook(ColourScheme scheme, int textSize) {
    const bool dark = scheme == ColourScheme::System ? systemIsDark() : scheme == ColourScheme::Dark;
    const Look look{dark ? Theme::dark() : Theme::light(), textSize};
    QApplication::setPalette(paletteOf(look.theme));
    QToolTip::setPalette(paletteOf(look.theme));
    QApplication::setFont(interfaceFont(textSize));
    // To replace one sheet by another, Qt polishes each widget again for every ancestor that it has.
    qApp->setStyleSheet({});
    qApp->setStyleSheet(styleSheetOf(look));
    return look;
}

QIcon glyph(const QString& name, const QColor& colour) {
    QPixmap pixmap{64, 64};
    pixmap.fill(Qt::transparent);
    QPainter painter{&pixmap};
    QSvgRenderer{":/icons/" + name + ".svg"}.render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), colour);
    painter.end();
    return pixmap;
}

}  // namespace gclab::ui
