#pragma once

#include "cache/table_store.hpp"
#include "platform/machine.hpp"

namespace taquin {

/// The cache folder of resources that have no default left.
inline TableStore store_of(const Resources& resources) {
    return TableStore(resources.cache.value_or(""), cache_limit(resources.memory));
}

}  // namespace taquin
