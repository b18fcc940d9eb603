// A libFuzzer target for all of daub-assets; docs/assets.md has the command. Each input becomes a
// file in the current folder, where the pictures and tile sets that it names should lie.
#include <cstddef>
#include <cstdint>

#include "assets/header.h"
#include "assets/preview.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace daub::convert;
    // Low limits keep each run short, and are reached far more often than the real ones.
    Session session(Limits{1 << 20, 1 << 16, 1 << 18, 1 << 15});
    writeFile("fuzz-input", {reinterpret_cast<const char*>(bytes), size});
    try {
        const Bundle bundle = makeBundle(session, {"fuzz-input"});
        writeHeader(session, bundle, "assets");
        const std::vector<SourceLevel>& levels = bundle.assets[0].levels;
        if (levels.empty() || area(levels[0].frame.size()) <= 1 << 14) drawPreview(bundle);
    } catch (const Error&) {
        // A refusal is a right answer.
    }
    return 0;
}
