// Budget: Saves of 256 bytes
// Symbols: Saves|Storage
#include <daub.h>

#include "../program.h"

namespace {

struct NoFlash final : daub::Storage {
    std::optional<Found> read(const char*, daub::Span<std::uint8_t>) override { return Found{}; }
    bool replace(const char*, daub::Span<const std::uint8_t>) override { return true; }
} flash;

daub::SavesOf<256> saves(flash, "game");

}  // namespace

void budget::update(daub::Tick& /*tick*/) {
    saves.setInt("best", saves.getInt("best") + 1);
    saves.save();
}
