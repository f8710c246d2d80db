#pragma once

#include "core/control/compare/comparing.h"

#include <QObject>

namespace headroom {

class PolicyDocument;

/// Who is compared: the live policy, the saved one, the draft, a tuning's proposal, and what the user adds.
class ContenderList final : public QObject {
    Q_OBJECT

public:
    /// The rest is kept for the four that come by themselves.
    static constexpr std::size_t addedAtMost = ComparisonRequest::contendersAtMost - 4;

    explicit ContenderList(const PolicyDocument& document, QObject* parent = nullptr);

    /// Titles are unique. The saved policy is left out while it is the live one or the draft.
    [[nodiscard]] std::vector<ComparedPolicy> all() const;

    void setLive(std::optional<ComparedPolicy> live);
    void setProposed(std::optional<ComparedPolicy> proposed);
    [[nodiscard]] bool hasRoom() const { return m_added.size() < addedAtMost; }
    /// It does nothing without room, or if that policy has been added under that title.
    void add(ComparedPolicy contender);
    [[nodiscard]] bool canRemove(const QString& title) const;
    void remove(const QString& title);

signals:
    void changed();

private:
    const PolicyDocument& m_document;
    std::optional<ComparedPolicy> m_live;
    std::optional<ComparedPolicy> m_proposed;
    std::vector<ComparedPolicy> m_added;
};

} // namespace headroom
