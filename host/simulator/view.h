// What a window shows: the glass at a whole scale, marks on what the last frame sent, and a footer
// with the bus's figures. It only reads the panel, so nothing here can change what a game sends.
// It knows no window system: one copies `takeChanges` of `picture` to the screen.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "daub/base/text.h"
#include "panel/bus_meter.h"
#include "panel/virtual_bus.h"
#include "simulator/picture.h"

namespace daub::host {

class View {
public:
    static constexpr std::size_t kMostChanges = 256;

    /// The window that shows a glass of this size at this scale, with nothing to spare.
    static Size windowFor(Size glass, int scale);
    /// The scale that makes a comfortable window.
    static int usualScale(Size glass);

    /// `caption` stands under the figures, and has at most 40 letters.
    View(const VirtualBus& glass, Size window, bool showsOverlay, const char* caption = "");

    void resize(Size window);
    /// A frame was sent at this game time, in milliseconds.
    void show(const Traffic& traffic, std::uint32_t time);
    /// Brings the figures up to date now, for when no frame may follow.
    void renewFigures();
    void toggleOverlay();
    void toggleFigures();

    const Picture& picture() const { return picture_; }
    /// The parts of the picture that changed since the last call. Valid until the next.
    const std::vector<Rect>& takeChanges();
    /// The pixel of the glass, or beyond its edge, at a point of the window.
    Point toGlass(Point inWindow) const;
    Rect glassBounds() const { return {0, 0, glass_.size().width, glass_.size().height}; }

private:
    void paintAll();
    void paintGlass(const Rect& area);
    void paintMarks();
    void paintFooter();
    void noteChange(const Rect& area);
    Rect toWindow(const Rect& onGlass) const;

    const VirtualBus& glass_;
    Picture picture_;
    Point origin_;
    int scale_ = 1;
    std::vector<Rgb565> line_;
    std::vector<Rect> marks_;
    std::vector<Rect> changes_;
    std::vector<Rect> takenChanges_;

    BusMeter meter_;
    Text<80> figures_;
    const char* caption_;
    std::optional<Painting> footer_;
    bool showsOverlay_;
    bool showsFigures_ = true;
};

}  // namespace daub::host
