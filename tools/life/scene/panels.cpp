#include "scene/panels.h"

#include <algorithm>

#include "scene/theme.h"

namespace life {

using daub::Button;
using daub::Rect;
using daub::Size;
using daub::TextStyle;

namespace {

// Of the built-in font.
constexpr int kLetterWidth = 6;
constexpr int kLineHeight = 10;

constexpr int kMenuLetters = 32;
constexpr int kMouseNoteLines = 4;
constexpr int kButtonNoteLines = 1;
constexpr const char* kMouseNote =
    "Left drag: draw, erase, place\nRight drag: erase\nMiddle drag, arrows: pan\nWheel: zoom";
constexpr const char* kButtonNote = "D-pad: move  A: draw, place";

int scaleOn(Size screen) { return screen.width >= 800 && screen.height >= 600 ? 2 : 1; }

}  // namespace

Rect StatusBar::areaOn(Size screen) {
    const int height = (kLineHeight + 2) * scaleOn(screen);
    return {0, screen.height - height, screen.width, height};
}

// Each figure has a place of its own, so that one that grows does not move the next.
void StatusBar::draw(daub::Renderer& r) const {
    const Rect area = areaOn(r.size());
    const int scale = scaleOn(r.size());
    const int letter = kLetterWidth * scale;
    const int letters = area.width / letter - 1;
    const int y = area.y + scale;
    const auto write = [&](int column, std::string_view text, daub::Color color) {
        if (column + static_cast<int>(text.size()) > letters && column != 0) return;
        r.drawText(text, letter / 2 + column * letter, y, color, TextStyle().scaled(scale));
    };

    r.fillRect(area, theme::kPanel);
    constexpr int kToolColumn = 34;
    const int messageLength = static_cast<int>(message.view().size());
    if (messageLength > std::max(letters - kToolColumn, 0))
        return write(0, message, theme::kAccent);

    write(0, isRunning ? daub::Text<>(speed, "/s") : daub::Text<>("Paused"), theme::kAccent);
    const bool isOld = generation >= 100'000'000;
    write(7,
          isOld ? daub::Text<>("Gen ", generation / 1'000'000, "M")
                : daub::Text<>("Gen ", generation),
          theme::kText);
    write(20, daub::Text<>("Pop ", population), theme::kText);
    if (messageLength != 0) return write(kToolColumn, message, theme::kAccent);

    const int hintColumn = letters - static_cast<int>(std::string_view(hint).size());
    const int toolEnd = kToolColumn + static_cast<int>(std::string_view(tool).size());
    write(kToolColumn, tool, theme::kText);
    if (hintColumn > toolEnd) write(hintColumn, hint, theme::kFaintText);
}

Rect Menu::Layout::row(int index) const {
    return {box.x + scale, box.y + 3 * scale + index * rowHeight, box.width - 2 * scale, rowHeight};
}

Menu::Layout Menu::layoutOn(Size screen) const {
    const int scale = scaleOn(screen);
    const int rowHeight = (kLineHeight + 1) * scale;
    const int margins = 9 * scale;
    const int height = StatusBar::areaOn(screen).y;
    const int lines = std::max((height - margins) / rowHeight, 1);
    const int noteLines = hasKeyboard_ ? kMouseNoteLines : kButtonNoteLines;
    const int notes = lines > 2 * noteLines + 4 ? noteLines : 0;
    const int rows = std::min(count(), lines - notes);
    const Size size = {std::min(kMenuLetters * kLetterWidth * scale, screen.width),
                       (rows + notes) * rowHeight + margins};
    return {{(screen.width - size.width) / 2, (height - size.height) / 2, size.width, size.height},
            scale,
            rowHeight,
            rows,
            notes};
}

std::optional<Command> Menu::update(const daub::Tick& tick) {
    const daub::Input& input = tick.input;
    const Layout layout = layoutOn(tick.size);
    if (input.repeated(Button::Down)) selection_ = (selection_ + 1) % count();
    if (input.repeated(Button::Up)) selection_ = (selection_ + count() - 1) % count();
    selection_ = std::clamp(selection_ - input.wheel(), 0, count() - 1);
    firstShown_ = std::clamp(firstShown_, selection_ + 1 - layout.rows, selection_);
    firstShown_ = std::clamp(firstShown_, 0, count() - layout.rows);

    const bool isClick = input.pressed(Button::Pointer);
    bool isChosen = input.pressed(Button::A) || input.typed() == daub::keys::kEnter;
    for (int row = 0; row < layout.rows && (isClick || input.pointerMotion() != daub::Point{});
         ++row) {
        if (!layout.row(row).contains(input.pointer())) continue;
        selection_ = firstShown_ + row;
        isChosen = isChosen || isClick;
    }
    if (isChosen) return rows_[selection_].command;
    if (isClick && !layout.box.contains(input.pointer())) return Command::Menu;
    return std::nullopt;
}

void Menu::draw(daub::Renderer& r) const {
    const Layout layout = layoutOn(r.size());
    const TextStyle style = TextStyle().scaled(layout.scale);
    const int inset = kLetterWidth * layout.scale;
    r.fillRect(layout.box, theme::kPanel);
    r.drawRect(layout.box, theme::kFaintText);
    for (int i = 0; i < layout.rows && firstShown_ + i < count(); ++i) {
        const Binding& binding = rows_[firstShown_ + i];
        const Rect row = layout.row(i);
        const bool isSelected = firstShown_ + i == selection_;
        const int y = row.y + layout.scale;
        if (isSelected) r.fillRect(row, theme::kAccent);
        r.drawText(binding.label, row.x + inset, y, isSelected ? theme::kDead : theme::kText,
                   style);
        if (layout.box.width < 27 * inset) continue;
        r.drawText(hasKeyboard_ ? binding.keyName : binding.buttonName, row.right() - inset, y,
                   isSelected ? theme::kDead : theme::kAccent, style.rightAligned());
    }
    if (layout.notes == 0) return;
    const Rect under = layout.row(layout.rows);
    r.drawText(hasKeyboard_ ? kMouseNote : kButtonNote, under.x + inset, under.y + 4 * layout.scale,
               theme::kFaintText, style);
}

}  // namespace life
