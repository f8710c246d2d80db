#pragma once

#include <QObject>

#include <memory>

namespace headroom::test {

using MakeSuite = std::unique_ptr<QObject> (*)();

/// Adds a suite to this program, under the NAME of its file tst_NAME.cpp.
struct SuiteEntry {
    SuiteEntry(const char* file, MakeSuite make);
};

/// Keeps the tests, and the programs that they start, away from real clouds and from this machine's settings.
void setTestEnvironment();

/// Runs the suite that the first argument names. The other arguments go to Qt Test.
[[nodiscard]] int runSuite();

} // namespace headroom::test

/// Ends a file tst_NAME.cpp. The suites of a folder are compiled together, so each has a namespace of its own.
#define HEADROOM_SUITE(Class)                                                                                          \
    const headroom::test::SuiteEntry suiteEntry(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); });
