#include "daub/input/input.h"

#include <algorithm>

namespace daub {

std::uint32_t Input::heldFor(Button button) const {
    return held(button) ? time_ - pressedAt_[static_cast<std::size_t>(button)] : 0;
}

bool Input::repeated(Button button, Repeat repeat) const {
    if (!held(button) || pressed(button)) return held(button);
    const auto after = static_cast<std::uint32_t>(std::max(repeat.after, 0));
    const auto every = static_cast<std::uint32_t>(std::max(repeat.every, 1));
    const auto repeatsIn = [&](std::uint32_t span) {
        return span < after ? 0 : 1 + (span - after) / every;
    };
    return repeatsIn(heldFor(button)) != repeatsIn(heldFor(button) - (time_ - lastTime_));
}

void Input::advance(const RawInput& raw, std::uint32_t time) {
    lastTime_ = time_;
    time_ = time;
    changed_ = {down_.bits ^ raw.down.bits};
    down_ = raw.down;
    for (std::size_t i = 0; i < pressedAt_.size(); ++i) {
        if (changed_.has(static_cast<Button>(i))) pressedAt_[i] = time;
    }

    const bool hadPointer = hasPointer_;
    const Point place = raw.pointer.value_or(pointer_);
    hasPointer_ = raw.pointer.has_value();
    motion_ = hadPointer ? place - pointer_ : Point{};
    pointer_ = place;
    wheel_ = raw.wheel;
    typed_ = raw.typed;

    isActive_ = !down_.isEmpty() || !changed_.isEmpty() || hasPointer_ != hadPointer ||
                motion_ != Point{} || wheel_ != 0 || typed_ != 0;
}

}  // namespace daub
