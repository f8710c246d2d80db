#pragma once

#include "core/domain/costreport.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace headroom {

class PriceEdit;

/// The user's own currency, and prices for each node type.
class PricesDialog final : public QDialog {
    Q_OBJECT

public:
    /// `save` gives what failed, and the dialog then stays open.
    PricesDialog(const OwnPrices& initial, QStringList types, std::function<QString(const OwnPrices&)> save,
                 QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] QWidget* makeRows(const OwnPrices& initial, const QStringList& types);

    std::function<QString(const OwnPrices&)> m_save;
    QLineEdit* m_currency;
    QLabel* m_problem;
    QMap<QString, PerMarket<PriceEdit*>> m_fields;
};

} // namespace headroom
