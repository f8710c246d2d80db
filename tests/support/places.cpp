#include "support/places.h"

#include <QDir>

namespace headroom::test {

QString sourcePath(const QString& relative)
{
    return QDir(QStringLiteral(SOURCE_DIR)).filePath(relative);
}

QString programFolder()
{
    return QStringLiteral(PROGRAM_DIR);
}

QString headroomctlPath()
{
    return QStringLiteral(PROGRAM_DIR "/headroomctl");
}

} // namespace headroom::test
