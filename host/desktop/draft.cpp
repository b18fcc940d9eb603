#include "desktop/draft.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <random>

#include "desktop/failure.h"

namespace daub::host {
namespace {

namespace fs = std::filesystem;

/// Waits until a file, or a folder's list of names, is on the disk. False if it is not.
bool flushToDisk(const fs::path& path) {
#ifdef _WIN32
    const int file = _wopen(path.c_str(), O_RDWR);
    const bool isFlushed = file >= 0 && _commit(file) == 0;
#else
    const int file = open(path.c_str(), O_RDONLY);
    const bool isFlushed = file >= 0 && fsync(file) == 0;
#endif
    if (file >= 0) close(file);
    return isFlushed;
}

}  // namespace

Draft::Draft(const fs::path& file) : name_(file) {
    target_ = fs::weakly_canonical(file, error_);
    check();
    if (fs::exists(target_) && !fs::is_regular_file(target_)) fail("it is not a plain file");
    // Two programs may write the same file at once.
    path_ = target_.parent_path() / (".daub-" + std::to_string(std::random_device()()) + ".new");
    stream_.open(path_, std::ios::binary);
    noteFailure(!stream_);
    check();
}

Draft::~Draft() {
    stream_.close();
    fs::remove(path_, error_);
}

void Draft::write(Span<const std::uint8_t> bytes) {
    stream_.write(reinterpret_cast<const char*>(bytes.data()),
                  static_cast<std::streamsize>(bytes.size()));
    noteFailure(!stream_);
}

void Draft::commit() {
    stream_.close();
    noteFailure(!stream_ || !flushToDisk(path_));
    if (!error_ && fs::exists(target_)) {
        fs::permissions(path_, fs::status(target_).permissions(), error_);
    }
    if (!error_) fs::rename(path_, target_, error_);
    check();
    flushToDisk(target_.parent_path());  // which not every system can do
}

void Draft::noteFailure(bool hasFailed) {
    if (hasFailed && !error_) error_.assign(errno != 0 ? errno : EIO, std::generic_category());
}

void Draft::check() const {
    if (error_) fail(error_.message());
}

void Draft::fail(const std::string& cause) const {
    throw Failure("cannot write " + name_.string() + ": " + cause);
}

}  // namespace daub::host
