#include "session.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

namespace daub::convert {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Two runs may write one output at once, so each takes a name that is not in use.
File createBeside(const std::string& path, std::string& name) {
    for (int attempt = 0;; ++attempt) {
        name = cat(path, ".part", attempt);
        File file(std::fopen(name.c_str(), "wbx"));
        if (file || errno != EEXIST) return file;
    }
}

}  // namespace

std::string quote(std::string_view text) {
    constexpr std::size_t kLongest = 80;
    std::string shown(text.substr(0, kLongest));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    return cat("\"", shown, text.size() > kLongest ? "...\"" : "\"");
}

int toPixel(double value) {
    if (!(std::abs(value) <= Limits::kCoordinate)) {
        fail("a position or size is past the limit of ", Limits::kCoordinate, " pixels");
    }
    return static_cast<int>(std::floor(value + 0.5));
}

std::string Session::read(const std::string& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) fail("cannot be read: ", error.message());
    if (!fs::is_regular_file(status)) fail("is a folder or a device, not a file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (size > static_cast<std::uintmax_t>(limits_.fileBytes)) {
        fail("is larger than the limit of ", limits_.fileBytes, " bytes");
    }
    if (size == 0) fail("is empty");

    std::string bytes(size, '\0');
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file || std::fread(bytes.data(), 1, size, file.get()) != size) {
        fail("cannot be read: ", std::strerror(errno));
    }
    dependencies_.insert(identityOf(path));
    return bytes;
}

void Session::note(const std::string& text) {
    if (noted_.insert(place_ + text).second) notes_.push_back(place_ + text);
}

void Session::spendPixels(Size size, std::int64_t frames) {
    if (size.width <= 0 || size.height <= 0) fail("a picture of ", size, " pixels is empty");
    if (std::max(size.width, size.height) > Limits::kPictureSide) {
        fail("a picture of ", size, " pixels is past the limit of ", Limits::kPictureSide,
             " a side");
    }
    if (frames > limits_.assetPixels / area(size)) {
        fail(frames, " x ", size, " pixels are past the limit of ", limits_.assetPixels);
    }
    pixels_ += area(size) * frames;
    if (pixels_ > limits_.pixels) {
        fail("the art is past the limit of ", limits_.pixels, " pixels in one run");
    }
}

void Session::spendCells(std::int64_t count) {
    cells_ += count;
    if (cells_ > limits_.cells) {
        fail("the cells, objects and steps are past the limit of ", limits_.cells, " in one run");
    }
}

bool fileExists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::string resolve(const std::string& from, std::string reference) {
    std::replace(reference.begin(), reference.end(), '\\', '/');
    return (fs::path(from).parent_path() / reference).string();
}

std::string identityOf(const std::string& path) {
    std::error_code error;
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : canonical.string();
}

std::string fileNameOf(const std::string& path) { return fs::path(path).filename().string(); }
std::string stemOf(const std::string& path) { return fs::path(path).stem().string(); }
std::string folderOf(const std::string& path) { return fs::path(path).parent_path().string(); }

void writeFile(const std::string& path, std::string_view bytes) {
    const std::string target = identityOf(path);
    std::error_code error;
    if (fileExists(target) && !fs::is_regular_file(target, error)) {
        fail(path, ": is a folder or a device, not a file");
    }
    fs::create_directories(folderOf(target), error);

    std::string partial;
    File file = createBeside(target, partial);
    if (!file) fail(path, ": cannot be written: ", std::strerror(errno));
    const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
    if (std::fclose(file.release()) == 0 && isWritten) {
        fs::rename(partial, target, error);
    } else {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        std::remove(partial.c_str());
        fail(path, ": cannot be written: ", error.message());
    }
}

}  // namespace daub::convert
