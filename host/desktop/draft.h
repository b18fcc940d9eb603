// Writes all of a file or none of it. The bytes go to a new file beside the old, which is flushed
// to the disk and then renamed over it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>

#include "daub/base/span.h"

namespace daub::host {

class Draft {
public:
    /// Throws a `Failure`, as do `check` and `commit`. A link stays a link, and an old file's
    /// permissions stay too.
    explicit Draft(const std::filesystem::path& file);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Without a `commit`, this leaves nothing behind.
    ~Draft();

    /// Never throws, so a C library may call it. A failure is kept for `check` and `commit`.
    void write(Span<const std::uint8_t> bytes);
    void check() const;
    void commit();

    /// Throws a `Failure` that names the file and this cause.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    void noteFailure(bool hasFailed);

    std::filesystem::path name_;  // as the user gave it
    std::filesystem::path target_;
    std::filesystem::path path_;
    std::ofstream stream_;
    std::error_code error_;
};

}  // namespace daub::host
