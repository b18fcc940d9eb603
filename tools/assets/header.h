// Writes a bundle as a C++ header of constant data.
#pragma once

#include <string>
#include <vector>

#include "bundle.h"

namespace daub::convert {

/// Every header starts with this.
inline constexpr std::string_view kHeaderMark = "// Written by daub-assets.";

struct Header {
    /// One line of the report.
    struct Entry {
        std::string name;
        std::string summary;
        /// Of flash on a 32-bit board. Shared data counts for its first user.
        std::size_t bytes = 0;
    };

    std::string text;
    std::vector<Entry> entries;
};

Header writeHeader(Session& session, const Bundle& bundle, const std::string& namespaceName);

}  // namespace daub::convert
