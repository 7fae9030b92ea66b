#include <cstdio>
#include <fstream>
#include <string>

#include "manual.hpp"

namespace {

bool write(const std::string& path, const std::string& text) {
    std::ofstream file(path);
    file << text;
    file.close();
    if (!file) std::perror(path.c_str());
    return file.good();
}

}  // namespace

int main(int count, char** words) {
    using namespace taquin::cli;
    if (count != 4) {
        std::fputs("Usage: taquin_manual MAN_PAGE BASH_COMPLETION ZSH_COMPLETION\n", stderr);
        return 2;
    }
    return write(words[1], man_page()) && write(words[2], bash_completion()) && write(words[3], zsh_completion()) ? 0
                                                                                                                  : 4;
}
