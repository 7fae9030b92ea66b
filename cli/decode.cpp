#include "decode.hpp"

#ifdef TAQUIN_DECODERS
#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>
#endif

#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

// How each format starts. A dot stands for any byte.
constexpr std::string_view png_start = "\x89PNG", jpeg_start = "\xFF\xD8\xFF", webp_start = "RIFF....WEBP";
constexpr std::array signatures{png_start, jpeg_start, webp_start};

/// As far as both go.
bool agrees(std::string_view start, std::string_view signature) {
    return std::ranges::equal(start.substr(0, signature.size()), signature.substr(0, start.size()),
                              [](char byte, char wanted) { return wanted == '.' || byte == wanted; });
}

#ifdef TAQUIN_DECODERS

using Bytes = std::span<const std::uint8_t>;

Decoded room_for(std::int64_t width, std::int64_t height) {
    check_picture_size(width, height);
    return {static_cast<int>(width), static_cast<int>(height), std::vector<std::uint8_t>(4 * width * height)};
}

Error damaged(const std::string& format, const std::string& cause) {
    return Error("the " + format + " file is cut short or damaged: " + cause);
}

Decoded decode_png(Bytes file) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0) throw damaged("PNG", png.message);
    Decoded picture = room_for(png.width, png.height);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (png_image_finish_read(&png, nullptr, picture.rgba.data(), 0, nullptr) == 0) throw damaged("PNG", png.message);
    return picture;
}

Decoded decode_jpeg(Bytes file) {
    const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitDecompress(), tjDestroy);
    if (!jpeg) throw std::bad_alloc();
    const auto check = [&](int status) {
        if (status != 0) throw damaged("JPEG", tjGetErrorStr2(jpeg.get()));
    };
    int width = 0, height = 0, sampling = 0, colours = 0;
    check(tjDecompressHeader3(jpeg.get(), file.data(), file.size(), &width, &height, &sampling, &colours));
    if (width < 1 || height < 1) throw damaged("JPEG", "it ends before its pixels");
    if (colours == TJCS_CMYK || colours == TJCS_YCCK) throw Error("the JPEG file is in CMYK; save it as RGB");
    Decoded picture = room_for(width, height);
    // A file that ends early is only a warning to the library.
    check(tjDecompress2(jpeg.get(), file.data(), file.size(), picture.rgba.data(), width, 0, height, TJPF_RGBA,
                        TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
    return picture;
}

Decoded decode_webp(Bytes file) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(file.data(), file.size(), &features) != VP8_STATUS_OK) throw damaged("WebP", "bad header");
    if (features.has_animation != 0) throw Error("the WebP file is an animation; save one frame of it");
    Decoded picture = room_for(features.width, features.height);
    if (!WebPDecodeRGBAInto(file.data(), file.size(), picture.rgba.data(), picture.rgba.size(), 4 * picture.width))
        throw damaged("WebP", "its pixels cannot be decoded");
    return picture;
}

#endif

}  // namespace

bool is_picture(std::string_view start) {
    return std::ranges::any_of(signatures,
                               [&](auto each) { return start.size() >= each.size() && agrees(start, each); });
}

bool may_become_picture(std::string_view start) {
    return std::ranges::any_of(signatures,
                               [&](auto each) { return start.size() < each.size() && agrees(start, each); });
}

Decoded decode(std::string_view file) {
    if (!is_picture(file)) throw Error("it is no PNG, JPEG or WebP file");
#ifdef TAQUIN_DECODERS
    const Bytes bytes(reinterpret_cast<const std::uint8_t*>(file.data()), file.size());
    if (agrees(file, png_start)) return decode_png(bytes);
    return agrees(file, jpeg_start) ? decode_jpeg(bytes) : decode_webp(bytes);
#else
    throw Error("this taquin reads no pictures: it was built without libpng, TurboJPEG and libwebp");
#endif
}

}  // namespace taquin::cli
