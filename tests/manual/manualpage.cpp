#include "manual/manualpage.h"

#include "core/formats/scratch.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace headroom::test {
namespace {

/// As GitHub makes them from the headings.
QStringList anchorsOf(const ManualPage& page)
{
    static const QRegularExpression heading(u"^#+ (.+)$"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation(uR"([^\p{L}\p{N}_ -])"_s);
    QStringList anchors;
    for (const QRegularExpressionMatch& match : heading.globalMatch(page.prose)) {
        anchors << match.captured(1).toLower().remove(punctuation).replace(u' ', u'-');
    }
    return anchors;
}

} // namespace

ManualPage ManualPage::read(const QString& path)
{
    ManualPage page{path};
    bool isInBlock = false;
    bool followsBlock = false;
    int number = 0;
    for (const QString& line : QString::fromUtf8(contentOf(path)).split(u'\n')) {
        ++number;
        if (line.trimmed().startsWith(u"```")) {
            if (!isInBlock) {
                const QStringList words = line.trimmed().mid(3).split(u' ');
                page.blocks.push_back({words.value(0), words.value(1), {}, number + 1, followsBlock});
            }
            isInBlock = !isInBlock;
            followsBlock = true;
        } else if (isInBlock) {
            page.blocks.back().lines << line;
        } else {
            page.prose += line;
            followsBlock = followsBlock && line.isEmpty();
        }
        page.prose += u'\n';
    }
    return page;
}

QString ManualPage::problem(qsizetype line, const QString& cause) const
{
    return u"%1:%2: %3"_s.arg(QFileInfo(path).fileName(), QString::number(line), cause);
}

qsizetype ManualPage::lineAt(qsizetype offsetInProse) const
{
    return prose.left(offsetInProse).count(u'\n') + 1;
}

QStringList deadLinks(const ManualPage& page)
{
    static const QRegularExpression link(uR"(\]\((?![a-z]+:)([^)#]*)#?([^)]*)\))"_s);
    QStringList problems;
    for (const QRegularExpressionMatch& match : link.globalMatch(page.prose)) {
        const QString file = match.captured(1);
        const QString anchor = match.captured(2);
        const QString target = file.isEmpty() ? page.path : QFileInfo(page.path).dir().filePath(file);
        const qsizetype line = page.lineAt(match.capturedStart());
        if (!QFileInfo::exists(target)) {
            problems << page.problem(line, u"There is no file "_s + file);
        } else if (!anchor.isEmpty() && !anchorsOf(ManualPage::read(target)).contains(anchor)) {
            problems << page.problem(line, u"There is no heading %1#%2"_s.arg(file, anchor));
        }
    }
    return problems;
}

} // namespace headroom::test
