#include "text/json.hpp"

#include <rapidjson/reader.h>

#include <algorithm>
#include <string>

namespace taquin::notation {
namespace {

/// Takes the parser's events. The values of inner objects stand beside the others, but are of no field.
class ValueBuilder : public rapidjson::BaseReaderHandler<> {
public:
    ValueBuilder(std::size_t line, std::vector<Value>& values) : line_(line), values_(values) {}

    std::size_t count() const { return count_; }

    // NOLINTBEGIN(readability-identifier-naming)
    bool Null() { return lists_ == 0 || write("null"); }
    bool Bool(bool value) { return write(value ? "true" : "false"); }
    bool RawNumber(const char* digits, std::size_t size, bool /*copy*/) { return write({digits, size}); }

    bool String(const char* bytes, std::size_t size, bool /*copy*/) {
        const std::string_view text = trim({bytes, size});
        // Unlike the other fields, empty moves differ from none.
        const bool absent = lists_ == 0 && value_ != nullptr && value_->key.field != Field::moves && text.empty();
        return absent || write(text, true);
    }

    bool StartArray() {
        if (is_deepest()) return false;
        ++lists_;
        if (value_ == nullptr) return true;
        value_->present = value_->is_list = true;
        value_->list.nested = value_->list.nested || lists_ > 1;
        return end_row();
    }

    bool EndArray(std::size_t /*size*/) {
        --lists_;
        return end_row();
    }

    bool StartObject() {
        if (is_deepest()) return false;
        if (value_ != nullptr && value_->key.rank != Rank::loose && value_->key.field != Field::id) {
            throw Fault(line_, excerpt(value_->name) + " cannot hold an object");
        }
        if (++objects_ == 2) outer_ = value_ == nullptr ? Field::answer : value_->key.field;
        if (value_ != nullptr) value_->clear();
        value_ = nullptr;
        return true;
    }

    bool EndObject(std::size_t /*size*/) {
        --objects_;
        value_ = nullptr;
        return true;
    }

    bool Key(const char* bytes, std::size_t size, bool /*copy*/) {
        const std::string_view name(bytes, size);
        value_ = nullptr;
        notation::Key key = key_of(name);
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
    // NOLINTEND(readability-identifier-naming)

private:
    /// The parser recurses, and a bracket in a comment can mislead the caller's own count.
    bool is_deepest() const { return objects_ + lists_ == int{max_json_depth}; }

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

    bool end_row() {
        if (value_ != nullptr && !value_->list.items.empty()) value_->list.items.back().ends_row = true;
        return true;
    }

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
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseValidateEncodingFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseNumbersAsStringsFlag;
    // The check of a character that is cut short reads all the bytes that it should have.
    std::string scratch = std::string(text).append(3, '\0');
    rapidjson::InsituStringStream stream(scratch.data());
    ValueBuilder builder(line, storage);
    if (const auto result = rapidjson::Reader().Parse<flags>(stream, builder); result.IsError()) {
        const std::size_t at = std::min(result.Offset(), text.size() - 1);
        const auto lines = static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n'));
        const std::string_view rest = text.substr(at);
        throw Fault(line + lines, "the JSON is not valid at " + excerpt(rest.substr(0, rest.find('\n')), 20));
    }
    return std::span(storage).first(builder.count());
}

}  // namespace taquin::notation
