#pragma once

#include "core/control/drive/driveview.h"

#include <QCoreApplication>

#include <map>

namespace headroom {

/// Words what a driver decides, and says each thing once rather than at every turn.
class DriveLog {
    Q_DECLARE_TR_FUNCTIONS(DriveLog)

public:
    /// What is known of a plan besides its reasons.
    struct Circumstances {
        QTimeZone zone;
        QString whyNodesStay; ///< Takes the place of the engine's word on protected nodes.
        QString capText; ///< Set if the cap has denied it something.
        QString refusal; ///< The provider's latest.
    };

    void add(DriveEvent event);
    void note(const char* code, Instant now, const QString& text);
    void notePlan(const Plan& plan, const Circumstances& circumstances, Instant now);

    /// Alerts once the condition has held for `patience`, and notes its end.
    void watch(const char* code, bool holds, Duration patience, Instant now, const std::function<QString()>& text,
               const QString& allClear = {});

    void shiftTimes(Duration step);
    [[nodiscard]] std::vector<DriveEvent> take() { return std::exchange(m_events, {}); }

private:
    struct Watched {
        Instant since;
        bool hasAlerted = false;
    };

    void noteRule(const QString& rule, const Plan& plan, const Circumstances& circumstances, Instant now);

    std::vector<DriveEvent> m_events;
    std::map<std::string_view, Watched> m_watched;
    std::map<std::string_view, Instant> m_alerted;
    std::map<QString, std::size_t> m_obstacles; ///< By rule, the kind of cause that was last logged.
};

} // namespace headroom
