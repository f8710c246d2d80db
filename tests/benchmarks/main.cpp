#include "benchmarks/benchmarks.h"
#include "benchmarks/costbench.h"
#include "benchmarks/storebench.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace headroom;
using namespace headroom::bench;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == u"--start") {
        startWindow(QApplication::arguments().value(2));
        return 0;
    }

    QCommandLineParser parser;
    const std::vector<std::pair<QString, std::function<void()>>> parts{
        // First, since its peak of memory is the whole process's.
        {u"files"_s, [&] { benchFiles(parser.positionalArguments()); }},
        {u"simgrid"_s, [&] { benchSimGrid(parser.positionalArguments()); }},
        {u"tune"_s, [&] { std::ranges::for_each(parser.positionalArguments(), benchTuning); }},
        {u"previews"_s, benchPreviews},
        {u"scaling"_s, benchScaling},
        {u"commands"_s, benchCommands},
        {u"typing"_s, benchKeystrokes},
        {u"charts"_s, benchPanAndZoom},
        {u"start"_s, benchStart},
        {u"polling"_s, benchPolling},
        {u"history"_s, benchStore},
        {u"cost"_s, benchCost},
    };
    QStringList names;
    std::ranges::transform(parts, std::back_inserter(names), [](const auto& part) { return part.first; });
    const QCommandLineOption only(u"only"_s, u"Runs only these, with commas between them: %1."_s.arg(names.join(u", ")),
                                  u"PARTS"_s, names.join(u','));
    parser.addHelpOption();
    parser.addOption(only);
    parser.addPositionalArgument(u"WORKLOAD"_s, u"Files to time in the window and against SimGrid."_s);
    parser.process(application);
    const QStringList chosen = parser.values(only).join(u',').split(u',');
    for (const QString& name : chosen) {
        if (!names.contains(name)) {
            qCritical("There is no part \"%s\". Choose from: %s.", qUtf8Printable(name),
                      qUtf8Printable(names.join(u", ")));
            return 2;
        }
    }

    qputenv("AWS_EC2_METADATA_DISABLED", "true");
    qputenv("AWS_ENDPOINT_URL", "http://127.0.0.1:9");
    for (const char* name :
         {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "TENCENTCLOUD_SECRET_ID", "TENCENTCLOUD_SECRET_KEY"}) {
        qputenv(name, "made-up");
    }
    applyTheme(Theme::Light);
    for (const auto& [name, run] : parts) {
        if (chosen.contains(name)) {
            run();
        }
    }
}
