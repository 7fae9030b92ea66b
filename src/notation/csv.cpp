#include "notation/csv.hpp"

#include <algorithm>

#include "notation/record.hpp"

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

}  // namespace

bool Csv::choose_delimiter(std::string_view header) {
    const std::string_view plain = fold(header, folded_);
    const auto count = [&](char delimiter) { return count_outside_quotes(plain, delimiter); };
    // No name holds a tab, and a comma is the likeliest to be part of one.
    const bool only_indented = !contains(trim(plain), '\t') && plain.find_first_of(";|,") != plain.npos;
    delimiter_ = count('\t') > 0 && !only_indented ? '\t' : std::ranges::max({';', '|', ','}, {}, count);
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
