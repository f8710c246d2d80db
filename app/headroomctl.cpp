#include "app/commandline.h"
#include "core/control/translation.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    using namespace headroom;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(HEADROOM_VERSION));
    // Not by LANG, since scripts match the English output.
    const Translation translation(languageAmong({qEnvironmentVariable("HEADROOM_LANGUAGE")}));
    Console console(std::cin, std::cout, std::cerr, [] { return toInstant(QDateTime::currentDateTimeUtc()); });
    return static_cast<int>(runCommandLine(QCoreApplication::arguments().mid(1), console));
}
