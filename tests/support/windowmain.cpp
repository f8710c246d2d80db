#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    headroom::test::setTestEnvironment();
    const QApplication application(argc, argv);
    return headroom::test::runSuite();
}
