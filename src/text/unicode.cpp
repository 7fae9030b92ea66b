#include "text/unicode.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <array>

#include "taquin/notation.hpp"
#include "text/text.hpp"

namespace taquin::notation {
namespace {

using rapidjson::MemoryStream;

constexpr char32_t replacement = 0xFFFD;

// These two are streams as RapidJSON wants them, names and all.
// NOLINTBEGIN(readability-identifier-naming)
template <class Encoding>
struct Units {
    using Ch = typename Encoding::Ch;

    Ch Take() {
        ran_out = ran_out || bytes.size_ - bytes.Tell() < sizeof(Ch);
        return Encoding::Take(bytes);
    }

    MemoryStream bytes;
    bool ran_out = false;
};

struct Appender {
    using Ch = char;

    void Put(char byte) { text += byte; }

    std::string& text;
};
// NOLINTEND(readability-identifier-naming)

template <class Encoding>
std::size_t convert(std::string_view bytes, std::string& text) {
    Units<Encoding> units{MemoryStream(bytes.data(), bytes.size())};
    Appender appender{text};
    for (;;) {
        const std::size_t done = units.bytes.Tell();
        unsigned code = 0;
        const bool valid = Encoding::Decode(units, &code);
        if (units.ran_out) return done;
        rapidjson::UTF8<>::Encode(appender, valid ? code : replacement);
    }
}

std::size_t copy(std::string_view bytes, std::string& text) {
    text += bytes;
    return bytes.size();
}

/// By rapidjson::UTFType.
constexpr std::array converters{&copy, &convert<rapidjson::UTF16LE<char16_t>>, &convert<rapidjson::UTF16BE<char16_t>>,
                                &convert<rapidjson::UTF32LE<>>, &convert<rapidjson::UTF32BE<>>};

rapidjson::UTFType encoding_of(std::string_view bytes) {
    MemoryStream stream(bytes.data(), bytes.size());
    const rapidjson::AutoUTFInputStream<unsigned, MemoryStream> input(stream);
    return input.HasBOM() ? input.GetType() : rapidjson::kUTF8;
}

/// RapidJSON goes by four bytes, but a shorter first line, such as "{}", must not be kept waiting.
bool is_enough(std::string_view bytes) {
    return bytes.size() >= 4 || ((bytes.ends_with('\n') || bytes.ends_with('\r')) && is_ascii(bytes.front()));
}

}  // namespace

Character first_character(std::string_view text) {
    MemoryStream stream(text.data(), text.size());
    unsigned code = 0;
    if (!rapidjson::UTF8<>::Decode(stream, &code)) return {broken};
    return {code, stream.Tell()};
}

void Decoder::feed(std::string_view bytes, std::string& text) {
    if (!pending_.empty()) bytes = pending_ += bytes;
    if (convert_ == nullptr && is_enough(bytes)) convert_ = converters.at(encoding_of(bytes));
    pending_ = std::string(bytes.substr(convert_ == nullptr ? 0 : convert_(bytes, text)));
}

void Decoder::finish(std::string& text) {
    if (!pending_.empty()) text += convert_ == nullptr ? pending_ : "\uFFFD";
    pending_.clear();
}

}  // namespace taquin::notation

std::string taquin::to_utf8(std::string bytes) {
    if (notation::encoding_of(bytes) == rapidjson::kUTF8) return bytes;
    std::string text;
    notation::Decoder decoder;
    decoder.feed(bytes, text);
    decoder.finish(text);
    return text;
}
