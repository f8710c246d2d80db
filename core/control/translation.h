#pragma once

#include <QLocale>
#include <QTranslator>

namespace headroom {

/// The first of `wanted`, such as zh-Hans or en_GB.UTF-8, that Headroom speaks: "zh_CN", or else "en".
[[nodiscard]] QString languageAmong(const QStringList& wanted);

/// While it lives, Headroom's texts and Qt's are in a language that `languageAmong` gave. The program must link
/// `headroom_translations`.
class Translation {
public:
    explicit Translation(const QString& language);
    ~Translation();
    Q_DISABLE_COPY_MOVE(Translation)

private:
    /// Keeps all texts in one context, because lupdate guesses contexts wrongly where a class inherits its tr().
    class Catalogue final : public QTranslator {
    public:
        [[nodiscard]] QString translate(const char* context, const char* source, const char* disambiguation,
                                        int count) const override;
    };

    QLocale m_localeBefore;
    Catalogue m_own;
    QTranslator m_qt;
};

} // namespace headroom
