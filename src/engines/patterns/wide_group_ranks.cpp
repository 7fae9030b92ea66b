#define TAQUIN_WIDE_LANES
#include "engines/patterns/ranks_in_lanes.hpp"

#ifdef TAQUIN_X86
taquin::GroupRanker taquin::wide_group_ranker(const Views& views) { return byte_lanes::ranker_for(views); }
#endif
