#pragma once

#include <algorithm>
#include <functional>

namespace taquin {

/// Sorts by a key that only equal items share. In WebAssembly, `std::sort` adds a kilobyte or two to the download for
/// each type that it is used on, and a heap a tenth of that.
template <class Items, class Key = std::identity>
void compact_sort(Items& items, Key key = {}) {
#ifdef __EMSCRIPTEN__
    std::ranges::make_heap(items, {}, key);
    std::ranges::sort_heap(items, {}, key);
#else
    std::ranges::sort(items, {}, key);
#endif
}

}  // namespace taquin
