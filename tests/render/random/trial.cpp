#include "render/random/trial.h"

#include <algorithm>
#include <optional>

#include "daub/memory/poison.h"
#include "daub/render/screen.h"
#include "render/random/author.h"
#include "render/random/plain_painter.h"

namespace daub::test {
namespace {

using Problem = Text<200>;

class PlainPalette {
public:
    PlainPalette() {
        for (int i = 0; i < kPaletteSize; ++i) colors_[i] = kDefaultColors[i % 16].value();
    }

    /// Makes one change, here and to the engine's palette.
    void change(Palette& palette, Dice& dice) {
        const int first = dice.below(dice.oneOf({3, 32, 256}));
        const int count = dice.between(1, std::min(dice.oneOf({3, 16, 256}), 256 - first));
        const auto color = static_cast<std::uint16_t>(dice.bits());
        if (dice.oneIn(2)) {
            colors_[first] = color;
            palette.set(static_cast<Color>(first), Rgb565(color));
        } else if (!dice.oneIn(4)) {
            const int steps = dice.between(-20, 20);
            std::uint16_t* begin = &colors_[first];
            std::rotate(begin, begin + (20 * count - steps) % count, begin + count);
            palette.cycle(static_cast<Color>(first), count, steps);
        } else {
            fade_ = dice.oneIn(2) ? 0 : dice.oneOf({1, 60, 128, 255});
            target_ = color;
            palette.setFade(Rgb565(color), fade_);
        }
    }

    /// Gives each entry a colour of its own, so that no wrong entry passes for the right one.
    void distinguish(Palette& palette) {
        for (int i = 0; i < kPaletteSize; ++i) {
            colors_[i] =
                static_cast<std::uint16_t>((i & 15) << 12 | (i & 0xF0) << 3 | (i * 7 & 31));
            palette.set(static_cast<Color>(i), Rgb565(colors_[i]));
        }
    }

    Rgb565 shown(int entry) const {
        if (fade_ == 0) return Rgb565(colors_[entry]);
        int value = 0;
        for (const auto& [unit, levels] : {std::pair{2048, 32}, {32, 64}, {1, 32}}) {
            const int from = colors_[entry] / unit % levels;
            const int to = target_ / unit % levels;
            value += (from * (255 - fade_) + to * fade_ + 127) / 255 * unit;
        }
        return Rgb565(static_cast<std::uint16_t>(value));
    }

private:
    std::array<std::uint16_t, kPaletteSize> colors_{};
    int target_ = 0;
    int fade_ = 0;
};

std::size_t paddedArea(Size size) {
    const int area = (size.width + 3) / 4 * 4 * ((size.height + 3) / 4 * 4);
    return static_cast<std::size_t>(area);
}

DisplayInfo pickDisplay(Dice& dice, const StageMemory& memory) {
    Size size;
    do {
        const int wide = dice.oneIn(10) ? dice.oneOf({300, 300, 700, 4095}) : 96;
        size = {dice.between(1, wide), dice.between(1, std::min(64, 9000 / wide))};
        if (dice.oneIn(40)) size = {dice.between(100, 320), dice.between(100, 240)};
        if (dice.oneIn(4)) size = {(size.width + 15) / 16 * 16, (size.height + 7) / 8 * 8};
        if (dice.oneIn(2)) size = {size.height, size.width};
    } while (std::max(size.width, size.height) > kMaxSide ||
             paddedArea(size) > memory.pixels.size() ||
             Screen::bytesFor(size) > memory.screen.size());
    const int command = dice.oneOf({0, 1000, 5000, 5000, 20000, 200000});
    return {size,
            {dice.oneOf({400, 400, 300, 25, 20000}), 3 * command + 2200,
             dice.oneIn(2) ? 0 : command + 1000},
            dice.oneOf({ScrollAxis::None, ScrollAxis::X, ScrollAxis::Y}),
            &kHardwareScroll};
}

struct Game {
    const Model& model;
    const Props& props;
    Span<std::uint32_t> canvas;
};

/// A screen, and all that is needed to say what it may send.
class Stage {
public:
    Stage(Dice& dice, const StageMemory& memory, Hardware* hardware)
        : dice_(dice),
          memory_(memory.screen),
          hardware_(hardware),
          display_(hardware != nullptr ? hardware->display().info() : pickDisplay(dice, memory),
                   memory.pixels, hardware != nullptr ? &hardware->display() : nullptr),
          paletteRarity_(dice.oneOf({3, 10, 30, 1000})) {
        buildScreen();
    }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() { destroyScreen(); }

    const DisplayInfo& info() const { return display_.info(); }
    Size size() const { return info().size; }

    void note(const Changes& changes) {
        changes_.hasNewCalls = changes_.hasNewCalls || changes.hasNewCalls;
        changes_.hasEdits = changes_.hasEdits || changes.hasEdits;
        changes_.milliseconds += changes.milliseconds;
    }

    void disturb() {
        if (dice_.oneIn(paletteRarity_)) changePalette();
        if (dice_.oneIn(25)) upset();
    }

    /// `mayRest` is false where the screen is allowed to forget what it shows.
    Problem present(const Game& game, bool mayRest, Tally& tally) {
        display_.startFrame();
        const RenderStats last = screen_->stats();
        const bool isStill =
            changes_.milliseconds < last.millisecondsToAnimate.value_or(UINT32_MAX);
        const bool isSame = mayRest && hasFitted_ && last.isDelivered && isStill &&
                            !changes_.hasNewCalls &&
                            (!changes_.hasEdits || !screen_->hasPendingChanges());
        changes_ = {};
        screen_->record([&](Renderer& r) { game.props.draw(r); });
        return send(game, isSame, true, tally);
    }

    /// As `present`, but something goes amiss while the frame is drawn, or before it is sent.
    Problem presentAmiss(const Game& game, Author& author, Tally& tally) {
        bool isExact = true;
        const auto blunder = [&] { isExact = author.blunder(); };
        const int calls = dice_.below(game.model.calls.size() + 8);
        screen_->record([&](Renderer& r) { game.props.draw(r, calls, blunder); });
        if (dice_.oneIn(2)) {
            changePalette();
            upset();
        }
        display_.startFrame();
        const Problem problem = dice_.oneIn(8) ? Problem() : send(game, false, isExact, tally);
        author.mend();
        return problem;
    }

private:
    void changePalette() {
        palette_.change(screen_->palette(), dice_);
        changes_.hasEdits = true;
    }

    /// Does something to the screen or the display that leaves the picture unknown.
    void upset() {
        if (dice_.oneIn(4)) {
            screen_->forceFullRedraw();
        } else if (dice_.oneIn(6)) {
            destroyScreen();
            buildScreen();
        } else if (hardware_ != nullptr) {
            if (!hardware_->disturb(dice_)) return;
            changes_.hasNewCalls = true;
        } else if (dice_.oneIn(3)) {
            DisplayInfo info = display_.info();
            if (dice_.oneIn(2)) info.size = {info.size.height, info.size.width};
            display_.reset(info);
            changes_.hasNewCalls = true;
        } else {
            return display_.failAfter(dice_.below(6));
        }
        changes_.hasEdits = true;
    }

    Problem send(const Game& game, bool isSame, bool isExact, Tally& tally) {
        if (hardware_ != nullptr) hardware_->startFrame();
        const int overflows = screen_->stats().overflows;
        const RenderStats stats = screen_->send([&](Renderer& r) { game.props.draw(r); });
        hasFitted_ = stats.overflows == overflows;
        slotsNeeded_ = stats.slots;

        const PlainDisplay::Traffic& sent = display_.traffic();
        const int area = size().width * size().height;
        ++tally.frames;
        tally.quietFrames += isSame ? 1 : 0;
        tally.partialFrames += sent.pixels > 0 && sent.pixels < area / 2 ? 1 : 0;
        tally.overflows += hasFitted_ ? 0 : 1;
        tally.nearlyFullLists += hasFitted_ && stats.slots > slots_ * 3 / 4 ? 1 : 0;
        tally.scrolls += sent.scrolls > 0 && sent.pixels < area ? 1 : 0;
        tally.failures += sent.hasFailed ? 1 : 0;

        if (display_.breach() != nullptr) return Problem(display_.breach());
        if (stats.isDelivered == sent.hasFailed) return Problem("isDelivered is wrong");
        if (sent.hasFailed || !isExact) return Problem();
        if (const Problem problem = compare(game); !problem.view().empty()) {
            return problem;
        }
        if (stats.sentPixels != sent.pixels) {
            return Problem("sentPixels is ", stats.sentPixels, " but should be ", sent.pixels);
        }
        if (isSame && sent.frames > 0) {
            return Problem("an unchanged frame began, and sent ", sent.pixels, " pixels");
        }
        if (sent.nanoseconds > dearestFrame(display_.info())) {
            return Problem("the writes took ", sent.nanoseconds, " ns, which is over the limit at ",
                           info().prices.pixel, " a pixel and ", info().prices.window, " a window");
        }
        return hardware_ != nullptr ? hardware_->inspect(display_) : Problem();
    }

    void buildScreen() {
        slots_ = slotsNeeded_ > 0 && dice_.oneIn(2)
                     ? std::clamp(slotsNeeded_ + dice_.between(0, 8), 1, 320)
                     : dice_.oneOf({12, 40, 100, 320, 320, 320, 320, 320, 320, 320});
        // The memory starts dirty and at any address, and a sanitizer sees a step past its end.
        const std::size_t bytes = Screen::bytesFor(size(), slots_);
        const std::size_t start = std::min<std::size_t>(dice_.bits() % 8, memory_.size() - bytes);
        std::fill_n(memory_.data() + start, bytes, static_cast<std::byte>(dice_.bits()));
        detail::poison(memory_.data() + start + bytes, memory_.end());
        screen_.emplace(display_, Span<std::byte>(memory_.data() + start, bytes), slots_);
        palette_ = {};
        if (!dice_.oneIn(8)) palette_.distinguish(screen_->palette());
        hasFitted_ = false;
    }

    void destroyScreen() {
        screen_.reset();
        detail::unpoison(memory_.begin(), memory_.end());
    }

    Problem compare(const Game& game) {
        const auto& [model, props, words] = game;
        const Canvas canvas = {reinterpret_cast<std::uint8_t*>(words.data()), size()};
        std::fill_n(canvas.pixels, canvas.stride() * size().height, 0);
        for (const Call& call : model.calls) props.paint(call, model.camera, canvas.pixels, size());
        std::array<Rgb565, kPaletteSize> colors;
        for (int i = 0; i < kPaletteSize; ++i) colors[i] = palette_.shown(i);
        for (int y = 0; y < size().height; ++y) {
            for (int x = 0; x < size().width; ++x) {
                if (display_.at(x, y) == colors[canvas.at(x, y)]) continue;
                const auto* shown = std::find(colors.begin(), colors.end(), display_.at(x, y));
                return Problem("pixel (", x, ", ", y, ") should be entry ", canvas.at(x, y),
                               " but looks like ", shown - colors.begin(), "; slots ", slotsNeeded_,
                               " of ", slots_, ", sent ", display_.traffic().pixels, ", scrolls ",
                               display_.traffic().scrolls);
            }
        }
        return dice_.oneIn(4) ? comparePaintingDirectly(props, canvas) : Problem();
    }

    Problem comparePaintingDirectly(const Props& props, const Canvas& canvas) {
        constexpr int kSide = 32;
        const Rect area = Rect{dice_.below(size().width), dice_.below(size().height),
                               dice_.between(1, kSide - 3), dice_.between(1, kSide)}
                              .intersection({0, 0, size().width, size().height});
        std::array<std::uint32_t, kSide * kSide / 4> quads{};
        const Strip strip = {quads.data(), area.x / 4 * 4, area.y, kSide};
        paintDirectly([&](Renderer& r) { props.draw(r); }, size(), strip, area);
        for (int y = strip.top; y < strip.top + kSide; ++y) {
            for (int x = strip.left; x < strip.left + kSide; ++x) {
                const int expected = area.contains(Point{x, y}) ? canvas.at(x, y) : 0;
                if (strip.at(x, y) == expected) continue;
                return Problem("paintDirectly made pixel (", x, ", ", y, ") ", strip.at(x, y),
                               " instead of ", expected);
            }
        }
        return Problem();
    }

    Dice& dice_;
    Span<std::byte> memory_;
    Hardware* hardware_;
    PlainDisplay display_;
    std::optional<Screen> screen_;
    PlainPalette palette_;
    int paletteRarity_;
    int slots_ = 0;
    int slotsNeeded_ = 0;
    bool hasFitted_ = false;
    Changes changes_;
};

// Too large for a chip's stack.
std::optional<Model> gModel;
std::optional<Props> gProps;
std::array<std::optional<Stage>, 3> gStages;

Text<300> playFrames(std::uint32_t seed, int frames, int stages, Dice& dice,
                     const TrialMemory& memory, Tally& tally) {
    Author author(*gModel, *gProps, dice, gStages[0]->info());
    const Game game = {*gModel, *gProps, memory.canvas};
    const int carefulness = dice.oneOf({6, 50, 50, 1000});
    for (int frame = 0; frame < frames; ++frame) {
        const Changes changes = author.change();
        for (int i = 0; i < stages; ++i) {
            Stage& stage = *gStages[i];
            stage.note(changes);
            stage.disturb();
            if (stages > 1 && dice.oneIn(4)) continue;
            const bool isAmiss = dice.oneIn(carefulness);
            Problem problem = isAmiss ? stage.presentAmiss(game, author, tally)
                                      : stage.present(game, stages < 3, tally);
            for (int j = 0; isAmiss && j < stages; ++j) gStages[j]->note({true});
            if (gProps->hasDisagreed()) problem = Problem("an edit had the wrong result");
            if (problem.view().empty()) continue;
            return Text<300>("seed ", seed, ", frame ", frame, ", screen ", i + 1, " of ", stages,
                             " (", stage.size().width, "x", stage.size().height,
                             "): ", problem.view());
        }
    }
    return Text<300>();
}

}  // namespace

std::int64_t dearestFrame(const DisplayInfo& display) {
    const auto [width, height] = display.size;
    const std::int64_t pixel = display.prices.pixel;
    const std::int64_t window = display.prices.window;
    if (window > 4 * width * pixel) return INT64_MAX;
    const std::int64_t whole = width * height * pixel + window;
    return whole + std::max(whole / 50, 4 * window);
}

Text<300> playTrial(std::uint32_t seed, int frames, const TrialMemory& memory, Tally& tally,
                    Hardware* hardware) {
    Dice dice(seed);
    gProps.emplace(gModel.emplace(), dice, memory.snapshots);
    const int stages = std::min(dice.oneIn(6) ? dice.oneOf({2, 2, 2, 3}) : 1,
                                static_cast<int>(memory.stages.size()));
    for (int i = 0; i < stages; ++i) {
        gStages[i].emplace(dice, memory.stages[i], i == 0 ? hardware : nullptr);
    }
    const Text<300> verdict = playFrames(seed, frames, stages, dice, memory, tally);

    if (dice.oneIn(2)) gProps.reset();  // either may be the first to go
    for (auto& stage : gStages) stage.reset();
    gProps.reset();
    return verdict;
}

const Model& lastModel() { return *gModel; }

}  // namespace daub::test
