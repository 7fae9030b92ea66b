// Takes the place of src/platform where that needs an operating system: there is one thread, and no files or mapping.

#include <cstdlib>
#include <cstring>
#include <limits>
#include <new>

#include "platform/machine.hpp"
#include "platform/pages.hpp"
#include "platform/threads.hpp"

namespace taquin {

int usable_threads(int /*asked*/, std::uint64_t /*memory*/) { return 1; }
std::uint64_t usable_memory(std::uint64_t asked, const char* /*root*/) {
    return asked > 0 ? asked : std::uint64_t{256} << 20;
}
std::filesystem::path default_cache_folder() { return {}; }
CacheLimit cache_limit(std::uint64_t /*memory*/) { return {}; }

void run_on_threads(int /*threads*/, const std::function<void(int)>& work) { work(0); }

void parallel_for(int /*threads*/, std::size_t count, const std::function<void(std::size_t, int)>& work) {
    for (std::size_t index = 0; index < count; ++index) work(index, 0);
}

Pages::Pages(std::uint64_t bytes) : size_(static_cast<std::size_t>(bytes)) {
    constexpr std::size_t cache_line = 64;
    if (bytes == 0) return;
    if (bytes > std::numeric_limits<std::size_t>::max() / 2) throw std::bad_alloc();
    const std::size_t rounded = (size_ + cache_line - 1) / cache_line * cache_line;
    data_ = std::aligned_alloc(cache_line, rounded);
    if (data_ == nullptr) throw std::bad_alloc();
    std::memset(data_, 0, rounded);
}

Pages::~Pages() { std::free(data_); }

}  // namespace taquin
