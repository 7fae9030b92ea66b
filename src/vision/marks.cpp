#include "vision/marks.hpp"

#include <optional>

namespace taquin::vision {
namespace {

constexpr int tile_height = 88;
constexpr int least_height = 7;
constexpr float least_contrast = 20;
constexpr std::size_t most_digits = 3;

/// Connected ink.
struct Blob {
    int label;
    int left, top, right, bottom;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
};

bool follows(const Blob& last, const Blob& next) {
    const int taller = std::max(last.height(), next.height());
    const int shared = std::min(last.bottom, next.bottom) - std::max(last.top, next.top);
    const int space = next.left - last.right;
    return 2 * shared > taller && space > -0.25 * taller && space < 0.75 * taller && next.right > last.right;
}

float clarity_of(const std::vector<DigitChances>& digits) {
    float chance = 1;
    for (const DigitChances& digit : digits) chance *= std::ranges::max(digit);
    return chance;
}

/// A tile's ink above one level.
class Stencil {
public:
    /// The tile is 0 in `ink`, and its strongest ink is `strongest`.
    Stencil(const Plane<float>& ink, float strongest, float share)
        : ink_(ink),
          level_(share * strongest),
          ramp_(2 * std::min(share, 1 - share) * strongest),
          labels_(ink.width, ink.height) {}

    void add_marks(std::vector<Mark>& marks) {
        std::vector<std::vector<Blob>> lines;
        for (const Blob& blob : blobs()) {
            const auto line = std::ranges::find_if(lines, [&](const auto& old) { return follows(old.back(), blob); });
            (line == lines.end() ? lines.emplace_back() : *line).push_back(blob);
        }
        for (const std::vector<Blob>& line : lines) {
            if (line.size() > most_digits) continue;
            Mark mark;
            Blob all = line.front();
            for (const Blob& blob : line) {
                std::ranges::copy(digits_of(blob, most_digits), std::back_inserter(mark.digits));
                all = {0, all.left, std::min(all.top, blob.top), blob.right, std::max(all.bottom, blob.bottom)};
            }
            mark.area = {{1.0 * all.left / ink_.width, 1.0 * all.width() / ink_.width},
                         {1.0 * all.top / ink_.height, 1.0 * all.height() / ink_.height}};
            mark.contrast = level_;
            if (mark.digits.size() <= most_digits) marks.push_back(std::move(mark));
        }
    }

private:
    /// Those that could be digits, from left to right.
    std::vector<Blob> blobs() {
        std::vector<Blob> found;
        int label = 0;
        for (int y = 0; y < ink_.height; ++y) {
            for (int x = 0; x < ink_.width; ++x) {
                if (ink_(x, y) <= level_ || labels_(x, y) != 0) continue;
                const Blob blob = flood(x, y, ++label);
                const bool inside =
                    blob.left > 0 && blob.top > 0 && blob.right < ink_.width && blob.bottom < ink_.height;
                if (inside && blob.height() >= least_height && blob.height() < 0.88 * ink_.height &&
                    blob.width() < 2.6 * blob.height())
                    found.push_back(blob);
            }
        }
        std::ranges::stable_sort(found, {}, &Blob::left);
        return found;
    }

    Blob flood(int from_x, int from_y, int label) {
        Blob blob{label, from_x, from_y, from_x, from_y};
        const auto is_new = [&](int x, int y) { return ink_(x, y) > level_ && labels_(x, y) == 0; };
        for (seeds_ = {{from_x, from_y}}; !seeds_.empty();) {
            auto [left, y] = seeds_.back();
            seeds_.pop_back();
            if (!is_new(left, y)) continue;
            while (left > 0 && is_new(left - 1, y)) --left;
            int right = left;
            while (right < ink_.width && is_new(right, y)) labels_(right++, y) = label;
            blob = {label, std::min(blob.left, left), std::min(blob.top, y), std::max(blob.right, right),
                    std::max(blob.bottom, y + 1)};
            for (const int row : {y - 1, y + 1}) {
                if (row < 0 || row == ink_.height) continue;
                bool in_run = false;
                for (int x = std::max(left - 1, 0); x <= std::min(right, ink_.width - 1); ++x) {
                    if (is_new(x, row) && !in_run) seeds_.emplace_back(x, row);
                    in_run = is_new(x, row);
                }
            }
        }
        return blob;
    }

    /// The blob between two columns.
    Blob part(const Blob& blob, int left, int right) const {
        Blob cut{blob.label, left, blob.bottom, right, blob.top};
        for (int y = blob.top; y < blob.bottom; ++y) {
            for (int x = left; x < right; ++x) {
                if (labels_(x, y) == blob.label) cut.top = std::min(cut.top, y), cut.bottom = y + 1;
            }
        }
        return cut;
    }

    DigitChances digit_of(const Blob& blob) const {
        // With a rim of no ink, and the soft edge of this blob but not of its neighbours.
        Plane<float> glyph(blob.width() + 4, blob.height() + 4);
        for (int y = -1; y <= blob.height(); ++y) {
            for (int x = -1; x <= blob.width(); ++x) {
                const int label = labels_(blob.left + x, blob.top + y);
                const bool inside = x >= 0 && x < blob.width();
                if (label != 0 && (label != blob.label || !inside)) continue;
                glyph(x + 2, y + 2) =
                    std::clamp((ink_(blob.left + x, blob.top + y) - level_) / ramp_ + 0.5F, 0.0F, 1.0F);
            }
        }
        const double width = std::max(blob.width(), blob.height());
        return classify(
            resampled(glyph, {{(glyph.width - width) / 2, width}, {2, 1.0 * blob.height()}}, glyph_side, glyph_side));
    }

    /// Digits may touch, so a wide blob is also tried in parts.
    std::vector<DigitChances> digits_of(const Blob& blob, std::size_t most) const {
        std::vector<DigitChances> best{digit_of(blob)};
        if (most == 1 || blob.width() < 0.75 * blob.height() || clarity_of(best) > 0.9) return best;
        for (const double share : {0.5, 0.42, 0.58, 0.33}) {
            const int cut = blob.left + rounded(share * blob.width());
            const Blob first = part(blob, blob.left, cut), rest = part(blob, cut, blob.right);
            if (std::min(first.height(), rest.height()) < 0.65 * blob.height()) continue;
            std::vector<DigitChances> digits{digit_of(first)};
            if (clarity_of(digits) < 0.5) continue;
            std::ranges::copy(digits_of(rest, rest.width() > blob.height() ? most - 1 : 1), std::back_inserter(digits));
            if (clarity_of(digits) > clarity_of(best) + 0.05) best = std::move(digits);
        }
        return best;
    }

    const Plane<float>& ink_;
    const float level_;
    const float ramp_;
    Plane<int> labels_;
    std::vector<std::pair<int, int>> seeds_;
};

}  // namespace

float Mark::chance_of(int number) const {
    float chance = 1;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, number /= 10) chance *= (*digit)[number % 10];
    return number == 0 ? chance : 0;
}

float Mark::clarity() const { return clarity_of(digits); }

std::vector<Mark> find_marks(const Image& image, Area tile) {
    const Image face = resampled(image, tile, rounded(tile_height * tile.x.size / tile.y.size), tile_height);
    const Colour ground = median_colour(resampled(face, face.all().inset(0.08), 24, 24).values);
    enum class Ink { lighter, darker, other_hue };
    std::vector<Mark> marks;
    for (const Ink kind : {Ink::lighter, Ink::darker, Ink::other_hue}) {
        Plane<float> ink(face.width, face.height);
        std::ranges::transform(face.values, ink.values.begin(), [&](Colour colour) {
            const float lighter = (colour - ground).brightness();
            if (kind != Ink::other_hue) return kind == Ink::lighter ? lighter : -lighter;
            return (colour - ground).size() - std::abs(lighter);
        });
        float strongest = 0;
        for (int y = ink.height / 8; y < ink.height - ink.height / 8; ++y) {
            for (int x = ink.width / 8; x < ink.width - ink.width / 8; ++x) strongest = std::max(strongest, ink(x, y));
        }
        if (strongest < least_contrast) continue;
        for (const float share : {0.25F, 0.38F, 0.5F, 0.63F, 0.78F}) Stencil(ink, strongest, share).add_marks(marks);
    }
    return marks;
}

}  // namespace taquin::vision
