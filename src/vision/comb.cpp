#include "vision/comb.hpp"

#include <functional>
#include <map>

namespace taquin::vision {
namespace {

constexpr std::size_t most_peaks = 70;
constexpr std::size_t most_combs = 50;
constexpr double widest_gap = 0.3;

using Profile = std::vector<float>;
using Ranking = std::multimap<double, Comb, std::greater<>>;

/// In order, with both ends.
std::vector<double> peaks_of(const Profile& profile) {
    const int last = static_cast<int>(profile.size()) - 1;
    std::multimap<float, double, std::greater<>> found;
    for (int x = 2; x < last - 1; ++x) {
        const float before = profile[x - 1], here = profile[x], after = profile[x + 1];
        if (here > 0.03F && here > before && here >= after)
            found.emplace(here, x + (after - before) / (2 * (2 * here - before - after)));
    }
    std::vector<double> peaks{0, 1.0 * last};
    for (auto peak = found.begin(); peak != found.end() && peaks.size() < most_peaks; ++peak)
        peaks.push_back(peak->second);
    std::ranges::sort(peaks);
    return peaks;
}

float height_near(const Profile& profile, double x) {
    const auto left = static_cast<std::size_t>(std::clamp(x, 0.0, profile.size() - 2.0));
    return std::max(profile[left], profile[left + 1]);
}

/// The pitch of the peaks that go on from `first` and `second`. The farther they go, the more exact it is.
double exact_pitch(const std::vector<double>& peaks, double first, double second) {
    double pitch = second - first;
    for (int tooth = 2, missed = 0; tooth <= max_pictured_side && missed < 2; ++tooth) {
        const double expected = first + tooth * pitch;
        const auto distance = [&](double peak) { return std::abs(peak - expected); };
        const double nearest = std::ranges::min(peaks, {}, distance);
        missed = distance(nearest) < 1.6 ? 0 : missed + 1;
        if (missed == 0) pitch = (nearest - first) / tooth;
    }
    return pitch;
}

/// All the tiles in step with this one that fit.
Comb extended(double start, double pitch, double size, double length) {
    constexpr double overhang = 2;
    const int before = std::min(static_cast<int>((start + overhang) / pitch), max_pictured_side / 2);
    const int after = static_cast<int>(std::floor((length + overhang - start - size) / pitch));
    return {start - before * pitch, pitch, size, before + 1 + std::min(after, max_pictured_side - 1)};
}

void rank_best_run(const Profile& profile, const Comb& comb, std::optional<int> count, Ranking& ranking) {
    std::vector<double> sums{0};
    for (int tile = 0; tile < comb.count; ++tile) {
        const float start = height_near(profile, comb.tile(tile).start);
        const float end = height_near(profile, comb.tile(tile).end());
        sums.push_back(sums.back() + 0.75 * std::min(start, end) + 0.25 * std::max(start, end));
    }
    double best = 0;
    Comb run;
    for (int tiles = count.value_or(2); tiles <= count.value_or(max_pictured_side); ++tiles) {
        for (int first = 0; first + tiles <= comb.count; ++first) {
            const double score = (sums[first + tiles] - sums[first]) / std::sqrt(tiles);
            if (score > best) best = score, run = comb.part(first, tiles);
        }
    }
    if (best > 0) ranking.emplace(best * weight_of_pitch(comb.pitch), run);
}

/// The two widths of a gap that put the most ends of tiles on edges, and no gap.
std::vector<int> likely_gaps(const Profile& profile, const Comb& gapless) {
    std::vector<float> sums(static_cast<std::size_t>(widest_gap * gapless.pitch) + 2);
    for (int tile = 1; tile <= gapless.count + 1; ++tile) {
        const int next = rounded(gapless.tile(tile).start);
        for (int gap = 0; gap < std::ssize(sums); ++gap) {
            if (next - gap >= 0 && next - gap < std::ssize(profile)) sums[gap] += profile[next - gap];
        }
    }
    std::vector<int> gaps;
    for (int gap = 1; gap + 1 < std::ssize(sums); ++gap) {
        if (sums[gap] > 0 && (gap == 1 || sums[gap] > sums[gap - 1]) && sums[gap] >= sums[gap + 1]) gaps.push_back(gap);
    }
    std::ranges::stable_sort(gaps, std::greater{}, [&](int gap) { return sums[gap]; });
    while (gaps.size() > 2) gaps.pop_back();
    gaps.push_back(0);
    return gaps;
}

}  // namespace

Comb regular(const Comb& comb, const Profile& profile) {
    if (comb.count < 3) return comb;
    const auto height = [&](double x) {
        const double left = std::floor(x);
        if (left < 0 || left + 1 >= profile.size()) return 0.0;
        return std::lerp(profile[left], profile[left + 1], x - left);
    };
    const auto best_of = [](double least, double most, double step, auto score) {
        double best = least, highest = -1;
        for (double value = least; value <= most; value += step) {
            if (const double scored = score(value); scored > highest) best = value, highest = scored;
        }
        return best;
    };
    const Span inner{comb.tile(0).at(0.6), (comb.count - 2.2) * comb.pitch};
    const double pitch = best_of(0.9 * comb.pitch, 1.1 * comb.pitch, 0.25, [&](double tried) {
        double sum = 0;
        for (int x = rounded(inner.start); x < inner.end(); ++x) sum += height(x) * height(x + tried);
        return sum;
    });
    if (std::abs(pitch - comb.pitch) < 0.75) return comb;

    const auto edge_near = [&](double first) {
        return best_of(first - pitch / 8, first + pitch / 8, 0.5, [&](double tried) {
            double sum = 0;
            for (int tile = 0; tile < comb.count; ++tile) sum += std::sqrt(height(tried + tile * pitch));
            return sum;
        });
    };
    const double start = comb.all().at(0.5) - comb.count * pitch / 2;
    const double origin = edge_near(start + pitch / 16);
    return {origin, pitch, std::min(edge_near(start + pitch * 15 / 16) - origin, pitch), comb.count};
}

std::vector<Comb> find_combs(Profile profile, std::optional<int> count) {
    const std::vector<double> peaks = peaks_of(profile);
    const double length = peaks.back();
    // A board may reach the edge of the image.
    profile.front() = profile.back() = 0.5F;

    Ranking ranking;
    for (const double first : peaks) {
        for (const double second : peaks) {
            if (second - first < least_pitch || second - first > 0.6 * length) continue;
            const double pitch = exact_pitch(peaks, first, second);
            for (const int gap : likely_gaps(profile, extended(first, pitch, pitch, length)))
                rank_best_run(profile, extended(first, pitch, pitch - gap, length), count, ranking);
        }
    }

    // Bevels and outlines give each lattice many variants, which must not crowd out the others.
    constexpr int most_variants = 4;
    std::vector<Comb> combs;
    for (const auto& ranked : ranking) {
        const Comb& comb = ranked.second;
        const auto kept_within = [&](double reach) {
            return std::ranges::count_if(combs, [&](const Comb& kept) {
                const double shift = std::remainder(kept.origin - comb.origin, kept.pitch);
                return std::abs(kept.pitch - comb.pitch) * comb.count < std::min(reach, 3.0) &&
                       std::abs(shift) < reach && std::abs(shift + kept.size - comb.size) < reach &&
                       std::abs(kept.origin - comb.origin) < kept.all().size;
            });
        };
        if (kept_within(1.2) == 0 && kept_within(widest_gap * comb.pitch) < most_variants) combs.push_back(comb);
        if (combs.size() == most_combs) break;
    }
    return combs;
}

}  // namespace taquin::vision
