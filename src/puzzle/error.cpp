#include "taquin/error.hpp"

#include <array>

namespace taquin {

namespace {

struct FieldNames {
    const char* name;
    const char* words;
};

// In the order of the enumeration.
constexpr std::array<FieldNames, 10> fields{{
    {"", ""},
    {"size", "the size"},
    {"blank", "the option blank"},
    {"goal", "the goal"},
    {"pairs", "the option pairs"},
    {"notation", "the notation"},
    {"scramble", "a scramble"},
    {"unique", "the option unique"},
    {"heuristic", "the heuristic"},
    {"method", "the method"},
}};

const FieldNames& names_of(Error::Field field) { return fields.at(static_cast<std::size_t>(field)); }

}  // namespace

Error::Error(const std::string& before, Field field, const std::string& after, Kind kind)
    : std::runtime_error(before + names_of(field).words + after),
      kind_(kind),
      field_(field),
      field_start_(before.size()) {}

std::string Error::before() const {
    return std::string(what()).substr(0, field_ == Field::none ? std::string::npos : field_start_);
}

std::string Error::after() const {
    return std::string(what()).erase(0, before().size() + std::string_view(names_of(field_).words).size());
}

std::string_view name(Error::Field field) { return names_of(field).name; }

}  // namespace taquin
