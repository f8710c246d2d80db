#pragma once

#include <QTest>

// Every test of a sanitizer's build includes this. The code runs many times slower there, so each QTRY waits longer.
#undef QTRY_IMPL
#define QTRY_IMPL(expr, timeout) {QTRY_LOOP_IMPL(expr, (timeout) * 20, 50)}
