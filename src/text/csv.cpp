#include "text/csv.hpp"

#include <algorithm>
#include <optional>

#include "text/record.hpp"

namespace taquin::notation {
namespace {

int count_outside_quotes(std::string_view text, char delimiter) {
    int count = 0;
    bool quoted = false;
    for (const char c : text) {
        quoted = quoted != (c == '"');
        count += c == delimiter && !quoted ? 1 : 0;
    }
    return count;
}

constexpr std::string_view delimiters = "\t;|,";

/// The delimiters on either side of the board's name, or all if it has none.
std::string likely_delimiters(std::string_view header) {
    std::string likely;
    std::optional<Rank> best;
    for (std::size_t start = 0, end = 0; start < header.size(); start = end + 1) {
        end = std::min(header.find_first_of(delimiters, start), header.size());
        std::string_view name = trim(header.substr(start, end - start));
        if (name.size() > 2 && name.front() == '"') name = name.substr(1, name.size() - 2);
        const Key key = key_of(name);
        if (key.field != Field::board || (best && best <= key.rank)) continue;
        best = key.rank;
        likely.clear();
        if (end < header.size()) likely += header[end];
        if (start > 0) likely += header[start - 1];
    }
    return best ? likely : std::string(delimiters);
}

}  // namespace

bool Csv::choose_delimiter(std::string_view header) {
    const std::string_view plain = fold(header, folded_);
    const auto count = [&](char delimiter) { return count_outside_quotes(plain, delimiter); };
    // Tabs at the ends are padding, unless the name stands alone.
    const std::string likely = likely_delimiters(trim(plain));
    delimiter_ = likely.empty() ? '\t' : std::ranges::max(likely, {}, count);
    folds_ = count(delimiter_) > count_outside_quotes(header, delimiter_);
    return count(delimiter_) > 0;
}

void Csv::start_row(std::string_view text) {
    fields_.assign(1, {});
    in_quotes_ = false;
    split(text);
}

void Csv::continue_row(std::string_view text) {
    fields_.back() += '\n';
    split(text);
}

void Csv::split(std::string_view text) {
    if (folds_) text = fold(text, folded_);
    bool may_quote = !in_quotes_;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' && in_quotes_) {
            in_quotes_ = text.substr(at + 1).starts_with('"');
            if (in_quotes_) fields_.back() += text[++at];
        } else if (c == '"' && may_quote) {
            in_quotes_ = true;
        } else if (c == delimiter_ && !in_quotes_ && fields_.size() < max_values) {
            fields_.emplace_back();
            may_quote = true;
            continue;
        } else {
            // Past the spaces at its start, all up to the next quote or delimiter is the field's own.
            std::size_t end = at + 1;
            while (c != ' ' && end < text.size() && text[end] != '"' && text[end] != delimiter_) ++end;
            fields_.back() += text.substr(at, end - at);
            at = end - 1;
        }
        may_quote = may_quote && c == ' ';
    }
}

}  // namespace taquin::notation
