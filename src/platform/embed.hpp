#pragma once

#include <cstddef>

// Declares the bytes of a file as `name` to `name_end`. The assembler includes them, which costs no compile time.

#ifdef __APPLE__
#define TAQUIN_SECTION ".pushsection __TEXT,__const\n"
#define TAQUIN_LABEL(name) ".private_extern _" #name "\n_" #name ":\n"
#else
#define TAQUIN_SECTION ".pushsection .rodata\n"
#define TAQUIN_LABEL(name) ".globl " #name "\n.hidden " #name "\n" #name ":\n"
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and text.
#define TAQUIN_EMBED(name, file)                                                                         \
    asm(TAQUIN_SECTION ".balign 16\n" TAQUIN_LABEL(name) ".incbin \"" file                               \
                                                         "\"\n" TAQUIN_LABEL(name##_end) ".popsection"); \
    extern "C" const std::byte name[], name##_end[];
// NOLINTEND(bugprone-macro-parentheses)
