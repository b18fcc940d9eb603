// Four figures in a corner of the panel itself. One line switches it on: `tick.attach(overlay)`.
//
//     fps      60   frames presented in a second
//     cpu     12%   of the time, spent updating, drawing and sending
//     heap 183204   free bytes, or "-" where the platform cannot tell
//     sent   1460   bytes in a frame, on average, without those of its own digits
//
// They are renewed once a second, and that is as often as it wakes a sleeping scene.
#pragma once

#include <cstdint>

#include "daub/base/text.h"
#include "daub/engine/extension.h"

namespace daub {

class DebugOverlay final : public Extension {
public:
    enum class Corner : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight };

    explicit DebugOverlay(Corner corner = Corner::TopRight, Color ink = Color::White,
                          Color paper = Color::Black)
        : corner_(corner), ink_(ink), paper_(paper) {}

    /// What it shows, for a log or a test.
    std::string_view text() const { return text_; }

private:
    static constexpr int kColumns = 11;
    static constexpr int kLines = 4;

    /// The frames since the figures were last renewed.
    struct Sums {
        std::uint64_t busyTime = 0;
        std::uint64_t bytes = 0;
        std::uint32_t frames = 0;
    };

    void afterUpdate(Tick& tick) override;
    void drawOver(Renderer& r) const override;
    void onSend(const Rect& area) override;
    void afterFrame(const FrameStats& stats) override;
    void renew();
    Rect boxOn(Size screen) const;

    Text<kLines*(kColumns + 1)> text_;
    Rect renewedBox_;    // empty except in a frame that shows new figures
    int ownPixels_ = 0;  // sent inside that
    Sums sums_;
    std::uint64_t sumsBegan_ = 0;  // these two are the platform's time
    std::uint64_t lastFrameEnded_ = 0;
    std::uint32_t lastFrame_ = 0;
    std::uint32_t renewedAt_ = 0;  // this is game time
    Corner corner_;
    Color ink_;
    Color paper_;
};

}  // namespace daub
