// The benchmark's figures count only if its pictures are right. Its scenes run here on the virtual
// panel, whose glass is compared with a plain painting after every frame.
#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "panel/virtual_panel.h"
#include "rig/stage.h"
#include "scenes/workloads.h"
#include "support/log_capture.h"

namespace daub::bench {
namespace {

/// The palette entry of each pixel, row by row.
using Picture = std::vector<std::uint8_t>;

/// Paints a workload pixel by pixel, with nothing of Daub's.
class PlainPainter {
public:
    explicit PlainPainter(Size size) : size_(size), picture_(size.width * size.height) {}

    const Picture& picture() const { return picture_; }

    void clear(int color) { picture_.assign(picture_.size(), static_cast<std::uint8_t>(color)); }
    void rect(int x, int y, int width, int height, int color) {
        paint({x, y, width, height}, [=](int, int) { return color; });
    }
    void sprite(const workloads::Image& image, int x, int y, bool isFlipped) {
        paint({x, y, image.w, image.h}, [&](int across, int down) {
            const int color = image.at(isFlipped ? image.w - 1 - across : across, down);
            return color != 0 ? color : kNothing;
        });
    }
    void text(std::string_view text, int x, int y, int color) {
        using workloads::kGlyphW;
        for (const char letter : text) {
            paint({x, y, kGlyphW, workloads::kGlyphH}, [=](int across, int down) {
                const int bit = 1 << (kGlyphW - 1) >> across;
                return (workloads::glyphRow(letter, down) & bit) != 0 ? color : kNothing;
            });
            x += workloads::kAdvance;
        }
    }
    void tiles(const workloads::Layer& layer, int x, int y) {
        for (int i = 0; i < layer.cols * layer.rows; ++i) {
            const Point cell = {i % layer.cols, i / layer.cols};
            const int tile = layer.tileAt(cell.x, cell.y);
            if (tile == 0) continue;
            sprite(layer.tiles[tile], x + cell.x * layer.tileSize, y + cell.y * layer.tileSize,
                   false);
        }
    }
    template <class Draw>
    void still(Draw draw) {
        draw();
    }

private:
    static constexpr int kNothing = -1;

    template <class ColorAt>
    void paint(const Rect& area, ColorAt colorAt) {
        const Rect seen = area.intersection({0, 0, size_.width, size_.height});
        for (int y = seen.y; y < seen.bottom(); ++y) {
            for (int x = seen.x; x < seen.right(); ++x) {
                const int color = colorAt(x - area.x, y - area.y);
                if (color != kNothing)
                    picture_[y * size_.width + x] = static_cast<std::uint8_t>(color);
            }
        }
    }

    Size size_;
    Picture picture_;
};

/// A scene that plays on a virtual panel.
class Show {
public:
    Show(const Entry& entry, const Options& options)
        : entry_(entry),
          settings_(options.panelFor(entry.size)),
          panel_(settings_.panel, settings_.rotation, options.prices),
          trial_(entry.make(options.seed)),
          stage_(entry, settings_, panel_),
          glass_(entry.size.width * entry.size.height) {
        trial_->setUp(stage_.screen().palette());
    }

    void play(int frame) {
        trial_->step(frame);
        stage_.present(*trial_);
        panel_.takeTraffic();
    }

    /// What is wrong with the glass, or nothing.
    std::string compare(const Picture& wanted, FunctionRef<Rgb565(Color)> colorOf) {
        ColorTable colors;
        for (int i = 0; i < kPaletteSize; ++i) colors[i] = panel_.asShown(colorOf(Color(i)));
        const int width = entry_.size.width;
        panel_.read({0, 0, width, entry_.size.height}, glass_.data());
        const auto wrong =
            std::mismatch(glass_.begin(), glass_.end(), wanted.begin(),
                          [&](Rgb565 shown, int entry) { return shown == colors[entry]; });
        const auto at = static_cast<int>(wrong.first - glass_.begin());
        if (wrong.first == glass_.end()) return panel_.fault();
        return Text<>("wrong pixel at ", at % width, ',', at / width).c_str();
    }

    /// Against the same drawing, painted with no draw list, diff or snapshot.
    std::string compareWithRepaint() {
        const Size size = stage_.screen().size();
        std::vector<std::uint32_t> quads((size.width + 3) / 4 * size.height);
        const Strip strip = {quads.data(), 0, 0, size.height};
        paintDirectly([&](Renderer& r) { trial_->draw(r); }, size, strip,
                      {0, 0, size.width, size.height});
        const Viewport viewport(entry_.size, {size, Scaling::Fit});
        Picture wanted;
        for (int y = 0; y < entry_.size.height; ++y) {
            for (int x = 0; x < entry_.size.width; ++x) {
                const Point logical = viewport.toLogical(Point{x, y});
                wanted.push_back(strip.at(logical.x, logical.y));
            }
        }
        return compare(wanted, [&](Color entry) { return stage_.screen().palette().shown(entry); });
    }

private:
    Entry entry_;
    PanelSettings settings_;
    host::VirtualPanel panel_;
    std::unique_ptr<Trial> trial_;
    Stage stage_;
    std::vector<Rgb565> glass_;
};

/// Gives frame 0 when it is first called, and then each next one.
std::function<const Picture&()> plainFrames(const Entry& entry, std::uint32_t seed) {
    std::function<const Picture&()> frames;
    workloads::forEach([&](auto tag) {
        using Workload = typename decltype(tag)::Type;
        if (std::string_view(Workload::kName) != entry.name) return;
        frames = [workload = std::make_shared<Workload>(seed),
                  painter = PlainPainter(entry.size)]() mutable -> const Picture& {
            workload->paint(painter);
            workload->step();
            return painter.picture();
        };
    });
    return frames;
}

void expectExact(const Entry& entry, const Options& options, int frames) {
    const test::LogCapture log;
    Show show(entry, options);
    const auto nextPicture = plainFrames(entry, options.seed);
    const auto colorOf = [](Color color) { return Rgb565(workloads::kPalette[int(color) % 16]); };
    for (int frame = 0; frame < frames; ++frame) {
        show.play(frame);
        ASSERT_EQ(show.compare(nextPicture(), colorOf), "") << "in frame " << frame;
    }
    EXPECT_EQ(log.count(LogLevel::Error), 0) << log.text();
}

std::string nameOf(const testing::TestParamInfo<Entry>& info) { return info.param.name; }

using StandardScene = testing::TestWithParam<Entry>;
INSTANTIATE_TEST_SUITE_P(Bench, StandardScene, testing::ValuesIn(standardScenes()), nameOf);

TEST_P(StandardScene, IsExactInEveryFrame) { expectExact(GetParam(), {}, GetParam().frames); }

TEST_P(StandardScene, IsExactWithEveryOptionAndAnotherSeed) {
    expectExact(GetParam(), {77, {200, 20'000}, true, 12}, 24);
}

using MoreScene = testing::TestWithParam<Entry>;
INSTANTIATE_TEST_SUITE_P(Other, MoreScene, testing::ValuesIn(otherScenes()), nameOf);
INSTANTIATE_TEST_SUITE_P(Feature, MoreScene, testing::ValuesIn(featureScenes()), nameOf);

TEST_P(MoreScene, ShowsWhatARepaintWould) {
    const test::LogCapture log;
    Show show(GetParam(), {});
    for (int frame = 0; frame < 10; ++frame) {
        show.play(frame);
        ASSERT_EQ(show.compareWithRepaint(), "") << "in frame " << frame;
    }
    const bool overflows =
        std::string_view(GetParam().name).find("overflow") != std::string_view::npos;
    EXPECT_EQ(log.count(), overflows ? 1 : 0) << log.text();
}

}  // namespace
}  // namespace daub::bench
