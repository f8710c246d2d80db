#pragma once

namespace headroom::test {

inline constexpr const char* labPolicy
    = R"({"format": 1, "kind": "rules", "name": "lab", "max_nodes": 2, "host": {"specs": [{"type": "worker"}]},
    "rules": [
      {"name": "grow", "scale_out": {"nodes": 2}, "cooldown_s": 60, "load": {"period_s": 60, "statistic": "max",
       "conditions": [{"metric": "PendingContainers#root", "op": ">", "threshold": 0}]}},
      {"name": "shrink", "scale_in": {"nodes": 2}, "cooldown_s": 60, "load": {"period_s": 60, "statistic": "max",
       "conditions": [{"metric": "PendingContainers#root", "op": "<=", "threshold": 0}]}}]})";

/// The lab with its elastic nodes released, at the time NOW.
inline constexpr const char* labCluster = R"({"format": 1, "time": "NOW", "boot_s": 15,
    "node_types": [{"name": "worker", "vcores": 4, "memory_gb": 4}],
    "nodes": [{"id": "core", "type": "worker", "role": "core"}]})";

} // namespace headroom::test
