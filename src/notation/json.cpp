#include "notation/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

namespace taquin::notation {
namespace {

using Json = nlohmann::json;

/// Takes the parser's events, and writes each value that matters as text that the other layers read.
class RecordBuilder {
public:
    RecordBuilder(std::string_view text, std::size_t line, Record& record)
        : text_(text), line_(line), record_(record) {}

    bool null() { return depth_ == 1 || write("x"); }
    bool boolean(bool value) { return write(value ? "true" : "false"); }
    bool number_integer(Json::number_integer_t value) { return write_number(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return write_number(value); }
    bool number_float(Json::number_float_t /*value*/, const std::string& text) { return write(text); }
    static bool binary(Json::binary_t& /*value*/) { return true; }

    bool string(std::string& text) {
        if (value_ == nullptr) return true;
        if (depth_ == 1) {
            *value_ = trim(text);
            has_moves_ = has_moves_ || value_ == &moves_;
            return true;
        }
        // In an array, a string is a cell or a row.
        const std::string_view inside = trim(text);
        if (inside.empty()) return write("x");
        const bool is_row = inside.find_first_of(" \t,") != std::string_view::npos;
        return write((is_row ? "[" : "\"") + text + (is_row ? "]" : "\""));
    }

    bool start_array(std::size_t /*size*/) {
        ++depth_;
        return write("[");
    }

    bool end_array() {
        --depth_;
        if (value_ != nullptr) *value_ += ']';
        return true;
    }

    bool start_object(std::size_t /*size*/) {
        if (value_ != nullptr) throw Fault(line_, excerpt(key_) + " cannot hold an object");
        ++depth_;
        return true;
    }

    bool end_object() {
        if (--depth_ == 0 && has_moves_) record_.moves = std::move(moves_);
        return true;
    }

    bool key(const std::string& name) {
        if (depth_ > 1) return true;
        const std::array<std::pair<std::string_view, std::string*>, 9> fields{{
            {"board", &record_.board},
            {"rows", &record_.rows},
            {"cols", &record_.cols},
            {"goal", &record_.goal},
            {"blank", &record_.blank},
            {"moves", &moves_},
            {"notation", &record_.notation},
            {"metric", &record_.metric},
            {"error", &record_.error},
        }};
        value_ = nullptr;
        for (const auto& [field, value] : fields) {
            if (!equal_ignoring_case(name, field)) continue;
            if (!value->empty()) throw Fault(line_, excerpt(name) + " appears twice");
            key_ = field;
            value_ = value;
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) {
        const std::size_t at = std::min(position, text_.size()) - 1;
        const auto lines = static_cast<std::size_t>(std::ranges::count(text_.substr(0, at), '\n'));
        const std::string_view rest = text_.substr(at);
        throw Fault(line_ + lines, "the JSON is not valid at " + excerpt(rest.substr(0, rest.find('\n')), 20));
    }

private:
    bool write(std::string_view text) {
        if (value_ == nullptr) return true;
        has_moves_ = has_moves_ || value_ == &moves_;
        if (!value_->empty() && value_->back() != '[') *value_ += ',';
        *value_ += text;
        return true;
    }

    template <class Number>
    bool write_number(Number number) {
        std::array<char, 24> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        return write({digits.data(), static_cast<std::size_t>(end - digits.data())});
    }

    std::string_view text_;
    std::size_t line_;
    Record& record_;
    int depth_ = 0;
    std::string_view key_;
    /// Where the current field goes, if it matters.
    std::string* value_ = nullptr;
    /// Unlike the other fields, empty moves differ from none.
    std::string moves_;
    bool has_moves_ = false;
};

}  // namespace

void parse_object(std::string_view text, std::size_t line, Record& record) {
    const auto parse = [&](std::string_view json) {
        record.clear();
        RecordBuilder builder(json, line, record);
        Json::sax_parse(json.data(), json.data() + json.size(), &builder, Json::input_format_t::json, /*strict=*/true,
                        /*ignore_comments=*/true);
    };
    try {
        parse(text);
    } catch (const Fault&) {
        // Not at first, since a curly quote inside a string would end it.
        std::string storage;
        parse(fold(text, storage));
    }
}

}  // namespace taquin::notation
