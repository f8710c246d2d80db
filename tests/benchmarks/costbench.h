#pragma once

namespace headroom::bench {

void benchCost();

} // namespace headroom::bench
