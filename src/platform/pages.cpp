#include "platform/pages.hpp"

#include <sys/mman.h>

#include <limits>
#include <memory>
#include <new>

namespace taquin {

namespace {
constexpr std::size_t huge_page = std::size_t{2} << 20;
#ifdef __linux__
constexpr std::size_t least_huge_block = huge_page / 2;
#else
constexpr std::size_t least_huge_block = std::numeric_limits<std::size_t>::max();
#endif
}  // namespace

Pages::Pages(std::uint64_t bytes) : size_(static_cast<std::size_t>(bytes)) {
    if (bytes == 0) return;
    if (bytes > std::numeric_limits<std::size_t>::max() / 2) throw std::bad_alloc();
    const bool huge = size_ >= least_huge_block;
    const std::size_t rounded = huge ? (size_ + huge_page - 1) / huge_page * huge_page : size_;
    std::size_t mapped = huge ? rounded + huge_page : size_;
    data_ = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data_ == MAP_FAILED) throw std::bad_alloc();
    mapping_ = {static_cast<std::byte*>(data_), mapped};
    if (!huge) return;
    std::align(huge_page, rounded, data_, mapped);
#ifdef __linux__
    madvise(data_, rounded, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() {
    if (!mapping_.empty()) munmap(mapping_.data(), mapping_.size());
}

}  // namespace taquin
