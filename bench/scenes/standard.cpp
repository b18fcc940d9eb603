// Draws any scene of workloads.hpp through Daub's public API. Nothing here knows which scenes
// exist.
#include "rig/trial.h"
#include "scenes/rehearsal.h"

namespace daub::bench {
namespace {

constexpr TextStyle kTextStyle = {fontFromPixels<WorkloadFont>};

class Painter {
public:
    Painter(Renderer& renderer, const Cue* cues) : r_(renderer), next_(cues) {}

    void clear(int color) { r_.clear(static_cast<Color>(color)); }
    void rect(int x, int y, int width, int height, int color) {
        r_.fillRect(x, y, width, height, static_cast<Color>(color));
    }
    void sprite(const workloads::Image& /*image*/, int x, int y, bool flipX) {
        r_.drawSprite(take().image, x, y, flipX ? Flip::X : Flip::None);
    }
    void text(const char* chars, int x, int y, int color) {
        const char* utf8 = take().utf8;
        r_.drawText(utf8 != nullptr ? utf8 : chars, x, y, static_cast<Color>(color), kTextStyle);
    }
    void tiles(const workloads::Layer& /*layer*/, int x, int y) {
        const Cue& cue = take();
        r_.setTime(cue.time);
        r_.drawTileMap(*cue.map, x, y);
    }
    template <class Draw>
    void still(Draw draw) {
        const Cue& cue = take();
        const auto drawFromItsStart = [&] {
            next_ = &cue + 1;
            draw();
        };
        if (cue.snapshot != nullptr) {
            cue.snapshot->draw(r_, drawFromItsStart);
        } else {
            drawFromItsStart();
        }
        next_ = &cue + 1 + cue.inside;
    }

private:
    const Cue& take() { return *next_++; }

    Renderer& r_;
    const Cue* next_;
};

template <class Workload>
class WorkloadTrial final : public Trial {
public:
    explicit WorkloadTrial(std::uint32_t seed) : workload_(seed) {}

    void setUp(Palette& palette) override {
        int entry = 0;
        for (const std::uint16_t color : workloads::kPalette) {
            palette.set(static_cast<Color>(entry++), Rgb565(color));
        }
    }
    void step(int frame) override {
        if (frame > 0) workload_.step();
        rehearsal_.begin(frame);
        workload_.paint(rehearsal_);
    }
    void edit(Screen& /*screen*/) override { rehearsal_.copyEditedCells(); }
    void draw(Renderer& r) const override {
        Painter painter(r, rehearsal_.cues());
        workload_.paint(painter);
    }
    std::size_t ramBytes() const override { return rehearsal_.ramBytes(); }

private:
    Rehearsal rehearsal_;
    Workload workload_;
};

}  // namespace

std::vector<Entry> standardScenes() {
    std::vector<Entry> entries;
    workloads::forEach([&](auto tag) {
        using Workload = typename decltype(tag)::Type;
        Entry entry = {Workload::kName, make<WorkloadTrial<Workload>>};
        entry.size = {Workload::kWidth, Workload::kHeight};
        entry.frames = workloads::kFrames;
        entries.push_back(entry);
    });
    return entries;
}

}  // namespace daub::bench
