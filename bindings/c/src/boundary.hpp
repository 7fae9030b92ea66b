#pragma once

// What every C function does on its way in and out.

#include <taquin.h>

#include <algorithm>
#include <cstring>
#include <string>

#include "taquin/error.hpp"

namespace taquin::c {

/// Describes the exception being handled.
taquin_status report_exception(taquin_error* error) noexcept;

/// Runs `work`, and turns whatever it throws into a status.
template <class Work>
taquin_status guarded(taquin_error* error, Work work) noexcept {
    try {
        work();
    } catch (...) {
        return report_exception(error);
    }
    if (error != nullptr) error->message[0] = '\0';
    return TAQUIN_OK;
}

template <class T>
T* required(T* pointer, const char* name) {
    if (pointer == nullptr) throw Error(std::string(name) + " cannot be NULL");
    return pointer;
}

/// Sets `*out` to what `make` returns, or to null if that throws.
template <class T, class Make>
taquin_status produce(T** out, taquin_error* error, Make make) noexcept {
    return guarded(error, [&] {
        *required(out, "the place for the result") = nullptr;
        *out = make();
    });
}

/// Copies options that may come from an older or a newer header. They had `first_size` bytes in release 1.0.
template <class Options>
Options read_options(const Options* given, std::size_t first_size) {
    Options options{};
    if (given == nullptr) return options;
    constexpr std::size_t largest_size = 4096;
    if (given->size < first_size || given->size > largest_size) {
        throw Error("the options' size is " + std::to_string(given->size) + ": set it to their sizeof");
    }
    const std::size_t known = std::min(given->size, sizeof options);
    const auto* bytes = reinterpret_cast<const unsigned char*>(given);
    if (std::any_of(bytes + known, bytes + given->size, [](unsigned char byte) { return byte != 0; })) {
        throw Error("the options set a field that needs a later release than " + std::string(taquin_version()));
    }
    std::memcpy(&options, given, known);
    return options;
}

/// For taquin_string_free.
char* new_string(const std::string& text);

}  // namespace taquin::c
