#pragma once

#include <QStringList>

#include <vector>

// What the man pages and the completions are made from. Both programs are asked, so neither can drift.

namespace headroom {

/// An option, or an argument that goes by its position.
struct Parameter {
    enum class Takes { Nothing, File, Folder, Choice, Text };

    QStringList names; ///< With their dashes, the longest last. An argument has one, with no dash.
    QString placeholder; ///< Empty for a flag. Choices have bars between them.
    QString help;
    bool isRequired = false;
    bool repeats = false;

    [[nodiscard]] bool isOption() const { return names.constFirst().startsWith(u'-'); }
    [[nodiscard]] Takes takes() const;
    /// With spaces between them.
    [[nodiscard]] QString choices() const { return QString(placeholder).replace(u'|', u' '); }
};

/// A program, or one of its commands.
struct Synopsis {
    QString name;
    QString summary;
    QString example;
    std::vector<Parameter> parameters;
    std::vector<Synopsis> commands;
};

/// From the definitions that headroomctl parses with.
[[nodiscard]] Synopsis commandLineSynopsis();
/// From the --help of the window's program. It has no parameters if that could not be run.
[[nodiscard]] Synopsis windowSynopsis(const QString& program);

/// The options of a program, or else a subsection for each of its commands, in roff.
[[nodiscard]] QString manSection(const Synopsis& program);
[[nodiscard]] QString bashCompletion(const Synopsis& program);
[[nodiscard]] QString zshCompletion(const Synopsis& program);
[[nodiscard]] QString fishCompletion(const Synopsis& program);

} // namespace headroom
