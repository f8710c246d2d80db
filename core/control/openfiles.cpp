#include "core/control/openfiles.h"

#include "core/formats/connectionfile.h"
#include "core/formats/pricefile.h"
#include "core/formats/recognition.h"

namespace headroom {

FileResult<FileKind> kindOfFile(const QString& path)
{
    return recogniseFile(path);
}

FileResult<Connection> connectionInFile(const QString& path)
{
    return readConnectionFile(path);
}

FileResult<OwnPrices> withPricesInFile(const OwnPrices& own, const QString& path)
{
    return readPriceFile(path, own);
}

} // namespace headroom
