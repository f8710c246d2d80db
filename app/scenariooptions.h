#pragma once

#include "app/command.h"
#include "core/domain/outcome.h"

namespace headroom {

/// The cluster, the load and the what-ifs, as the commands that simulate take them.
struct ScenarioOptions {
    Q_DECLARE_TR_FUNCTIONS(ScenarioOptions)

public:
    QString clusterPath;
    QString workloadPath;
    QString scheduler = u"fifo"_s;
    WhatIf whatIf;

    void addTo(Options& options);
    void addWhatIfsTo(Options& options);

    /// It has no workload yet, so that a wrong policy can be refused before a long file is read.
    [[nodiscard]] Scenario readCluster() const;
    [[nodiscard]] std::shared_ptr<const Workload> readWorkload() const;
};

[[nodiscard]] Json secondsJson(std::optional<Duration> wait);

/// The totals of a simulation.
[[nodiscard]] Json figuresJson(const Outcome& outcome);

/// Fails if `output` is one of `inputs`.
void refuseToOverwrite(const QString& output, const QStringList& inputs);

} // namespace headroom
