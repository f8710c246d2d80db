#include "support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    headroom::test::setTestEnvironment();
    const QCoreApplication application(argc, argv);
    return headroom::test::runSuite();
}
