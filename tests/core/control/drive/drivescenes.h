#pragma once

#include "core/control/drive/drivetrial.h"
#include "support/clusters.h"
#include "support/policies.h"

// What the tests of a driver set up and look for most often.

namespace headroom::test {

/// Adds nodes at the end of every five minutes in which work waits, with a minute's cooldown.
inline RuleBuilder growWhileWorkWaits(int nodes)
{
    return loadRule("grow", above("PendingVCores#root", 0)).adds(nodes).period(5min).cooldown(1min);
}

inline void createElastic(DriveTrial& trial, int count, Market market = Market::OnDemand)
{
    for (int number = 0; number < count; ++number) {
        trial.cloud->create(u"a"_s, market);
    }
}

inline Node* listedNode(Inventory& listing, const char* id)
{
    const auto found = std::ranges::find(listing.cluster.nodes, QString::fromUtf8(id), &Node::id);
    return found == listing.cluster.nodes.end() ? nullptr : &*found;
}

/// The texts of the alerts, a line each, whatever their codes.
inline QString alertsOf(const DriveTrial& trial)
{
    QStringList texts;
    for (const DriveEvent& event : trial.events) {
        if (event.line.kind == Activity::Kind::Alert) {
            texts << event.line.text;
        }
    }
    return texts.join(u'\n');
}

/// Whether the stall is in the status with a remedy, and was alerted with a text that has `words`.
inline bool showsStall(const DriveTrial& trial, const char* code, QStringView words)
{
    const std::vector<Stall> stalls = trial.status().stalls;
    const auto stall = std::ranges::find(stalls, QString::fromLatin1(code), &Stall::code);
    const bool wasAlerted = std::ranges::any_of(trial.events, [&](const DriveEvent& event) {
        return qstrcmp(event.code, code) == 0 && event.line.kind == Activity::Kind::Alert
            && event.line.text.contains(words);
    });
    return stall != stalls.end() && stall->text.contains(words) && !stall->remedy.isEmpty() && wasAlerted;
}

} // namespace headroom::test
