#include "boundary.hpp"

#include <new>
#include <string_view>

namespace taquin::c {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

taquin_status report(taquin_status status, std::string_view message, taquin_error* error) {
    if (error == nullptr) return status;
    std::size_t size = std::min(message.size(), sizeof error->message - 1);
    while (size > 0 && size < message.size() && continues_character(message[size])) --size;
    std::memcpy(error->message, message.data(), size);
    error->message[size] = '\0';
    return status;
}

}  // namespace

taquin_status report_exception(taquin_error* error) noexcept {
    try {
        throw;
    } catch (const Error& cause) {
        return report(static_cast<taquin_status>(cause.kind()), cause.what(), error);
    } catch (const std::bad_alloc&) {
        return report(TAQUIN_SYSTEM, "out of memory", error);
    } catch (const std::exception& cause) {
        return report(TAQUIN_SYSTEM, cause.what(), error);
    } catch (...) {
        return report(TAQUIN_SYSTEM, "an unknown exception ended the call", error);
    }
}

char* new_string(const std::string& text) {
    char* copy = new char[text.size() + 1];
    std::memcpy(copy, text.c_str(), text.size() + 1);
    return copy;
}

}  // namespace taquin::c

const char* taquin_version() { return TAQUIN_VERSION; }

void taquin_string_free(char* text) { delete[] text; }
