// Finds a preset by the name that someone typed.
#include <algorithm>

#include "daub/display/oled_display.h"
#include "daub/display/panels.h"

namespace daub {
namespace {

bool isTypedAs(char typed, char letter) {
    if (typed == '_') return letter == '-';
    return (typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed) == letter;
}

template <class Preset, std::size_t Count>
const Preset* findAmong(const std::array<const Preset*, Count>& presets, std::string_view name) {
    for (const Preset* preset : presets) {
        const std::string_view known = preset->name;
        if (std::equal(name.begin(), name.end(), known.begin(), known.end(), isTypedAs)) {
            return preset;
        }
    }
    return nullptr;
}

}  // namespace

const Panel* panels::find(std::string_view name) { return findAmong(kAll, name); }
const Oled* oleds::find(std::string_view name) { return findAmong(kAll, name); }

}  // namespace daub
