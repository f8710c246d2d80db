#include "ui/style/theme.h"

#include "ui/style/colors.h"
#include "ui/style/icon.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace headroom {
namespace {

/// Fusion's own icons for message boxes are small bitmaps.
class FusionWithIcons final : public QProxyStyle {
public:
    FusionWithIcons()
        : QProxyStyle(u"Fusion"_s)
    {
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_MessageBoxInformation:
            return icon("info-circle-fill", &Colors::accent);
        case SP_MessageBoxQuestion:
            return icon("question-circle-fill", &Colors::accent);
        case SP_MessageBoxWarning:
            return icon("exclamation-triangle-fill", &Colors::warning);
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_MessageBoxIconSize ? 32 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QPalette paletteOf(const Colors& c)
{
    QPalette palette(c.surface, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    palette.setColor(QPalette::Base, c.surface);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::PlaceholderText, c.faint);
    palette.setColor(QPalette::Highlight, c.accentFill);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString styleSheetOf(const Colors& c)
{
    QFile file(u":/headroom.qss"_s);
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"window", c.window},       {"surface", c.surface}, {"sidebar", c.sidebar}, {"hover", c.hover},
        {"selection", c.selection}, {"border", c.border},   {"control", c.control}, {"text", c.text},
        {"muted", c.muted},         {"faint", c.faint},     {"accent", c.accent},   {"accentFill", c.accentFill},
        {"good", c.good},           {"warning", c.warning}, {"error", c.error},     {"errorFill", c.errorFill}};
    for (const auto& [name, color] : names) {
        sheet.replace(u"${%1}"_s.arg(QLatin1String(name)), color.name());
    }
    return sheet;
}

/// Runs once, before the palette is replaced, and says whether the desktop's was dark.
bool prepareApplication()
{
    const bool desktopIsDark = &colors() == &colorsFor(true);
    QApplication::setStyle(new FusionWithIcons);
    QFont font = QApplication::font();
    font.setFamilies({u"Inter"_s, font.family()});
    QApplication::setFont(font);
    return desktopIsDark;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool desktopIsDark = prepareApplication();
    const Colors& chosen = colorsFor(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
    QApplication::setPalette(paletteOf(chosen));
    qApp->setStyleSheet(styleSheetOf(chosen));
}

} // namespace headroom
