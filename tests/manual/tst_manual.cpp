#include "core/formats/scratch.h"
#include "manual/examplefiles.h"
#include "manual/pagerun.h"
#include "manual/reference.h"
#include "support/places.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QTest>

using namespace headroom;
using namespace headroom::test;
using namespace Qt::StringLiterals;

namespace manual_suite {

/// Holds README.md and docs/ against the real program. docs/contributing.md has the rules for writing an example.
class TestManual : public QObject {
    Q_OBJECT

    const QDir m_root{test::sourcePath()};
    std::optional<Reference> m_reference;

    QStringList filesIn(const QString& folder, const QStringList& patterns) const
    {
        QStringList paths;
        for (QDirIterator files(m_root.filePath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << m_root.relativeFilePath(files.next());
        }
        paths.sort();
        return paths;
    }

    QStringList pages() const { return filesIn(u"docs"_s, {u"*.md"_s}); }
    ManualPage page(const QString& path) const { return ManualPage::read(m_root.filePath(path)); }

    QString problemsIn(const ManualPage& page) const
    {
        return (deadLinks(page) + m_reference->unknownIn(page) + failingExamples(page)).join(u'\n');
    }

    /// QVERIFY2 would cut a long message short.
    static void verifyNone(const QString& problems)
    {
        for (const QString& line : problems.split(u'\n', Qt::SkipEmptyParts)) {
            qWarning("%s", qUtf8Printable(line));
        }
        QVERIFY(problems.isEmpty());
    }

private slots:
    void initTestCase()
    {
        qunsetenv("HEADROOM_LANGUAGE"); // The manual shows English output.
        m_reference.emplace();
    }

    void aPageHolds_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : pages() + QStringList{u"README.md"_s, u"CHANGELOG.md"_s}) {
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
        }
    }

    void aPageHolds()
    {
        QFETCH(QString, path);
        QVERIFY(page(path).prose.startsWith(u"# "));
        verifyNone(problemsIn(page(path)));
    }

    void everyExampleFileIsRead()
    {
        const QStringList paths = filesIn(u"resources/examples"_s, {u"*.json"_s, u"*.csv"_s});
        QVERIFY(!paths.isEmpty());
        for (const QString& path : paths) {
            const QString problem = problemOfExample(m_root.filePath(path));
            QVERIFY2(problem.isEmpty(), qPrintable(path + u": "_s + problem));
        }
    }

    void everyCommandAndOptionIsDescribed()
    {
        verifyNone(m_reference->missingFromCommands(page(u"docs/commands.md"_s)).join(u'\n'));
        verifyNone(m_reference->missingFromContributing(page(u"docs/contributing.md"_s)).join(u'\n'));
    }

    void everyPageIsListedAndEveryPictureShown()
    {
        const QString readme = page(u"README.md"_s).prose;
        QString all = readme;
        for (const QString& path : pages()) {
            QVERIFY2(readme.contains(u"](%1)"_s.arg(path)), qPrintable(u"README.md does not list "_s + path));
            all += page(path).prose;
        }
        for (const QString& path : filesIn(u"docs"_s, {u"*.png"_s})) {
            QVERIFY2(all.contains(path.section(u'/', 1) + u')'), qPrintable(u"No page shows "_s + path));
        }
    }

    void aMistakeIsFound_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const QByteArray& text, const char* found) {
            QTest::newRow(name) << text << QString::fromUtf8(found);
        };
        const auto block = [](const QByteArray& language, const QByteArray& text) -> QByteArray {
            return "```" + language + '\n' + text + "\n```\n\n";
        };
        const QByteArray policy = R"({"format": 1, "kind": "managed", "min": 5, )";

        row("a wrong option", block("sh", "headroomctl check spot-first.json --jsno"), "page.md:2: Exit status 2");
        row("one in a synopsis", block("usage", "headroomctl check POLICY\n  [--yes]"), "check has no option --yes");
        row("one in a sentence", "Run `headroomctl\nstop --all`.", "stop has no option --all");
        row("a wrong command", "`headroomctl tidy`", "no command tidy");
        row("a wrong ./dev command", block("sh", "./dev tidy"), "no ./dev tidy");
        row("a missing file", block("sh", "headroomctl check \\\n  none.json"), "Exit status 1: none.json");
        row("a driver that cannot start", block("sh", "headroomctl drive none.json --connection demo.json"),
            "did not start");
        row("a command that would be skipped", block("sh", "cd . && headroomctl check x"), "a line of its own");
        row("a connection to elsewhere", block("sh", "headroomctl status --connection mine.json"), "was not run");
        row("other output", block("sh", "headroomctl check spot-first.json") + block("text", "…\nAll is well."),
            "printed something else");
        row("broken JSON", block("json", policy), "Not JSON");
        row("a misspelt field", block("json", policy + R"("max": 9, "max_cores": 2})"), "max_cores");
        row("a policy that cannot run", block("json", policy + R"("max": 2})"), "above the maximum");
        row("a broken connection", block("json", R"({"format": 1, "name": "a", "provider": "yam"})"), "provider");
        row("a broken table", block("csv", "time,PendingVCores#root\n2027-01-04T00:00:00Z,many"), "many");
        row("a dead link", "\n[a](gone.md)", "page.md:2: There is no file gone.md");
        row("a dead picture", "![a](images/gone.png)", "no file images/gone.png");
        row("a dead anchor", "# Here\n[a](#here) [b](page.md#there)", "no heading page.md#there");
    }

    void aMistakeIsFound()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, found);
        const Scratch folder;
        VERIFY_CONTAINS(problemsIn(ManualPage::read(folder.write("page.md", text))), found);
    }

    void anOmissionIsFound()
    {
        const Scratch folder;
        const ManualPage page = ManualPage::read(folder.write("page.md", "--help\n## check\n--json\n## x\n--cluster"));
        const QStringList missing = m_reference->missingFromCommands(page);
        QCOMPARE(missing.filter(u"check"_s), QStringList(u"Not described: headroomctl check --cluster"_s));
        QVERIFY(missing.contains(u"No heading names plan"));
        QVERIFY(m_reference->missingFromContributing(page).contains(u"Not described: ./dev test"));
    }
};

HEADROOM_SUITE(TestManual)

} // namespace manual_suite

#include "tst_manual.moc"
