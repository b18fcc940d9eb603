// A script's buttons. Each changes at most once for each reading, so a tap is seen and two taps are
// two. Unlike in an `InputQueue`, one that waits holds up no other, so those keep their frames.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "daub/input/button.h"

namespace daub::host {

class ButtonQueue {
public:
    void set(Button button, bool isDown) {
        if (latest_.has(button) != isDown) ++changes_[static_cast<std::size_t>(button)];
        latest_.set(button, isDown);
    }

    bool hasChanges() const {
        return std::any_of(changes_.begin(), changes_.end(), [](int count) { return count != 0; });
    }

    Buttons read() {
        for (std::size_t i = 0; i < changes_.size(); ++i) {
            if (changes_[i] == 0) continue;
            --changes_[i];
            given_.set(static_cast<Button>(i), !given_.has(static_cast<Button>(i)));
        }
        return given_;
    }

private:
    std::array<int, kButtonCount> changes_{};
    Buttons latest_;
    Buttons given_;
};

}  // namespace daub::host
