#include "text/json.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <string>

namespace taquin::notation {
namespace {

using Json = nlohmann::json;

/// Takes the parser's events. The values of inner objects stand beside the others, but are of no field.
class ValueBuilder {
public:
    ValueBuilder(std::string_view text, std::size_t line, std::vector<Value>& values)
        : text_(text), line_(line), values_(values) {}

    std::size_t count() const { return count_; }

    bool null() { return lists_ == 0 || write("null"); }
    bool boolean(bool value) { return write(value ? "true" : "false"); }
    bool number_integer(Json::number_integer_t value) { return write_number(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return write_number(value); }
    static bool binary(Json::binary_t& /*value*/) { return true; }

    bool number_float(Json::number_float_t /*value*/, std::string text) {
        // The parser has put in the decimal point of the program's locale.
        if (const std::size_t point = text.find_first_not_of("0123456789eE+-"); point != text.npos) text[point] = '.';
        return write(text);
    }

    bool string(const std::string& text) {
        // Unlike the other fields, empty moves differ from none.
        const bool absent = lists_ == 0 && value_ != nullptr && value_->key.field != Field::moves && trim(text).empty();
        return absent || write(trim(text), true);
    }

    bool start_array(std::size_t /*size*/) {
        ++lists_;
        if (value_ == nullptr) return true;
        value_->present = value_->is_list = true;
        value_->list.nested = value_->list.nested || lists_ > 1;
        return end_row();
    }

    bool end_array() {
        --lists_;
        return end_row();
    }

    bool start_object(std::size_t /*size*/) {
        if (value_ != nullptr && value_->key.rank != Rank::loose && value_->key.field != Field::id) {
            throw Fault(line_, excerpt(value_->name) + " cannot hold an object");
        }
        if (++objects_ == 2) outer_ = value_ == nullptr ? Field::answer : value_->key.field;
        if (value_ != nullptr) value_->clear();
        value_ = nullptr;
        return true;
    }

    bool end_object() {
        --objects_;
        value_ = nullptr;
        return true;
    }

    bool key(const std::string& name) {
        value_ = nullptr;
        Key key = key_of(name);
        if (lists_ > 0 || key.field == Field::answer || (objects_ > 1 && outer_ == Field::answer)) return true;
        const bool is_side = outer_ == Field::size && (key.field == Field::rows || key.field == Field::cols);
        if (objects_ > 1 && !is_side) key = {};
        if (count_ == max_values) throw Fault(line_, "a JSON object has at most 100,000 fields");
        if (count_ == values_.size()) values_.emplace_back();
        value_ = &values_[count_++];
        value_->clear();
        value_->name = name;
        value_->key = key;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) {
        const std::size_t at = std::min(position, text_.size()) - 1;
        const auto lines = static_cast<std::size_t>(std::ranges::count(text_.substr(0, at), '\n'));
        const std::string_view rest = text_.substr(at);
        throw Fault(line_ + lines, "the JSON is not valid at " + excerpt(rest.substr(0, rest.find('\n')), 20));
    }

private:
    bool write(std::string_view text, bool is_string = false) {
        if (value_ == nullptr) return true;
        value_->present = true;
        if (lists_ == 0) {
            value_->text = text;
        } else if (value_->list.items.size() <= max_cells) {
            value_->add_item(text, is_string);
        } else if (value_->key.rank != Rank::loose) {
            throw Fault(line_, too_many_cells);
        }
        return true;
    }

    template <class Number>
    bool write_number(Number number) {
        std::array<char, 24> text{};
        const char* end = std::to_chars(text.data(), text.data() + text.size(), number).ptr;
        return write({text.data(), static_cast<std::size_t>(end - text.data())});
    }

    bool end_row() {
        if (value_ != nullptr && !value_->list.items.empty()) value_->list.items.back().ends_row = true;
        return true;
    }

    std::string_view text_;
    std::size_t line_;
    std::vector<Value>& values_;
    std::size_t count_ = 0;
    /// How many of each are open.
    int objects_ = 0;
    int lists_ = 0;
    /// The field that holds the inner objects that are open.
    Field outer_ = Field::other;
    /// Where the current value goes, if it matters.
    Value* value_ = nullptr;
};

}  // namespace

std::span<const Value> parse_object(std::string_view text, std::size_t line, std::vector<Value>& storage) {
    ValueBuilder builder(text, line, storage);
    Json::sax_parse(text.data(), text.data() + text.size(), &builder, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return std::span(storage).first(builder.count());
}

}  // namespace taquin::notation
