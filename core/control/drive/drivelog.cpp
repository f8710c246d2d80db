#include "core/control/drive/drivelog.h"

#include "core/control/shadow.h"

namespace headroom {
namespace {

/// A trouble that comes and goes is one trouble.
constexpr Duration alertRepeatsAfter = 30min;

template<typename... Whys>
bool hasAnyOf(std::span<const Reason> reasons)
{
    return std::ranges::any_of(
        reasons, [](const Reason& reason) { return (std::holds_alternative<Whys>(reason.cause) || ...); });
}

} // namespace

void DriveLog::add(DriveEvent event)
{
    if (event.line.kind == Activity::Kind::Alert && event.code != std::string_view("paused")) {
        const auto [last, isFirst] = m_alerted.try_emplace(event.code, event.line.time);
        if (!isFirst && event.line.time - last->second < alertRepeatsAfter) {
            event.line.kind = Activity::Kind::Note;
        } else {
            last->second = event.line.time;
        }
    }
    m_events.push_back(std::move(event));
}

void DriveLog::note(const char* code, Instant now, const QString& text)
{
    add({{.time = now, .text = text}, code});
}

void DriveLog::notePlan(const Plan& plan, const Circumstances& circumstances, Instant now)
{
    QStringList rules;
    std::ranges::transform(plan.reasons, std::back_inserter(rules), &Reason::rule);
    rules.removeDuplicates();
    for (const QString& rule : rules) {
        noteRule(rule, plan, circumstances, now);
    }
}

void DriveLog::noteRule(const QString& rule, const Plan& plan, const Circumstances& circumstances, Instant now)
{
    std::vector<Reason> reasons;
    std::ranges::copy_if(plan.reasons, std::back_inserter(reasons), [&](const Reason& reason) {
        const auto* supplementing = std::get_if<why::Supplementing>(&reason.cause);
        return reason.rule == rule && (supplementing == nullptr || supplementing->attempt > 0);
    });
    const bool acts = plan.changesSomething() && plan.rule == rule;
    const bool wantedMore = hasAnyOf<why::FellShort, why::UnderTarget, why::SoldOut, why::Adding, why::Growing>(reasons)
                         || rule.isEmpty();
    const bool isCapped = !circumstances.capText.isEmpty() && wantedMore;
    const bool fellShort = isCapped || hasAnyOf<why::BootTimedOut>(reasons)
                        || (hasAnyOf<why::SoldOut>(reasons)
                            && (hasAnyOf<why::FellShort, why::UnderTarget>(reasons) || plan.shortfall > 0));
    if (!acts && !fellShort && std::ranges::none_of(reasons, deservesALine)) {
        if (!hasAnyOf<why::NextReading, why::NothingDue>(reasons)) {
            m_obstacles.erase(rule);
        }
        return;
    }
    const std::size_t obstacle = reasons.empty() || acts ? std::variant_npos : reasons.back().cause.index();
    if (const auto [last, isFirst] = m_obstacles.try_emplace(rule, obstacle);
        std::exchange(last->second, obstacle) == obstacle && !isFirst && !acts) {
        return;
    }

    const bool keptNodes = !circumstances.whyNodesStay.isEmpty() && hasAnyOf<why::Protected>(reasons);
    std::erase_if(reasons, [&](const Reason& reason) {
        return keptNodes && std::holds_alternative<why::Protected>(reason.cause);
    });
    const QString text
        = QStringList{describe(reasons, circumstances.zone), keptNodes ? circumstances.whyNodesStay : QString(),
                      isCapped ? circumstances.capText : QString()}
              .join(u' ')
              .simplified();
    const auto nodes = plan.nodesBought() + plan.takeBack.size() - plan.remove.size();
    if (acts) {
        add({{now, Activity::Kind::Scaled, rule, static_cast<int>(nodes), text},
             nodes < 0 ? "scaled_in" : "scaled_out"});
    } else if (!fellShort) {
        add({{now, Activity::Kind::Note, rule, 0, text}, "did_not_scale"});
    }
    if (fellShort) {
        add({{now, Activity::Kind::Alert, rule, 0,
              tr("A scale-out fell short. %1 %2").arg(text, circumstances.refusal).trimmed()},
             "fell_short"});
    }
}

void DriveLog::watch(const char* code, bool holds, Duration patience, Instant now, const std::function<QString()>& text,
                     const QString& allClear)
{
    if (!holds) {
        if (const auto ended = m_watched.extract(code); ended && ended.mapped().hasAlerted && !allClear.isEmpty()) {
            note("recovered", now, allClear);
        }
        return;
    }
    Watched& watched = m_watched.try_emplace(code, Watched{now}).first->second;
    if (now - watched.since >= patience && !std::exchange(watched.hasAlerted, true)) {
        add({{.time = now, .kind = Activity::Kind::Alert, .text = text()}, code});
    }
}

void DriveLog::shiftTimes(Duration step)
{
    for (auto& [code, watched] : m_watched) {
        watched.since += step;
    }
    for (auto& [code, time] : m_alerted) {
        time += step;
    }
}

} // namespace headroom
