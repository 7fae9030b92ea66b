#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace taquin {

/// A large zeroed block, on huge pages where the system has them. Pages cost memory only once they are touched.
class Pages {
public:
    Pages() = default;
    /// Throws std::bad_alloc.
    explicit Pages(std::uint64_t bytes);
    Pages(Pages&& other) noexcept { swap(other); }
    Pages& operator=(Pages&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Pages();

    std::size_t size() const { return size_; }

    template <class T>
    std::span<T> as() {
        return {static_cast<T*>(data_), size_ / sizeof(T)};
    }
    template <class T>
    std::span<const T> as() const {
        return {static_cast<const T*>(data_), size_ / sizeof(T)};
    }

private:
    void swap(Pages& other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(mapping_, other.mapping_);
    }

    void* data_ = nullptr;
    std::size_t size_ = 0;
    std::span<std::byte> mapping_;
};

}  // namespace taquin
