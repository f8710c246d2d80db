#include "ui/style/tile.h"

#include "ui/style/elidedlabel.h"

#include <QVBoxLayout>

namespace headroom {

Tile::Tile(const QString& heading, const char* figureName, QWidget* parent)
    : QFrame(parent)
    , m_figure(new ElidedLabel(QStringLiteral("–"), Look::Figure))
    , m_detail(new ElidedLabel({}, Look::Muted))
{
    setLook(this, Look::Card);
    m_figure->setObjectName(figureName);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(3);
    for (QLabel* label : std::initializer_list<QLabel*>{new ElidedLabel(heading, Look::Muted), m_figure, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(label);
    }
}

void Tile::set(const QString& figure, const QString& detail, Look detailLook)
{
    m_figure->setText(figure);
    m_detail->setText(detail);
    setLook(m_detail, detailLook);
}

} // namespace headroom
