// An animated GIF, written as its pictures come. A frame holds only the box round what changed, and
// inside that box the unchanged pixels are transparent.
//
// A GIF counts time in hundredths of a second, and browsers stretch a delay of less than two to
// ten. So a picture is held back until the next is known, and one that would be too brief gives way
// to it. No picture is shown more than a hundredth early or late.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "daub/engine/platform.h"
#include "desktop/draft.h"
#include "simulator/picture.h"

struct GifFileType;

namespace daub::host {

/// Each function throws a `Failure` if the file cannot be written. It appears only at `finish`.
class GifFile {
public:
    explicit GifFile(const std::filesystem::path& file) : draft_(file) {}

    /// Times never go back. The first picture sets the size, and later ones are cut to it or padded
    /// with black. One with at most 256 colours is exact; otherwise the rarest are approximated.
    void add(const Picture& picture, Microseconds time);
    /// Needs at least one picture. The last lasts until `end`, and then the animation repeats.
    void finish(Microseconds end);

    bool isEmpty() const { return gif_ == nullptr; }

private:
    using Hundredths = std::uint64_t;
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    void open(Size size);
    void writeHeld(Microseconds until);
    void writeChanges(int delay);
    void check(int result) const;

    Draft draft_;
    std::unique_ptr<GifFileType, Closer> gif_;
    Picture shown_;  // by what has been written so far
    Picture held_;
    Picture incoming_;
    Hundredths heldSince_ = 0;
};

}  // namespace daub::host
