// Turns the model's calls into the renderer's.
#include "daub/graphics/font_builder.h"
#include "render/random/plain_painter.h"
#include "render/random/props.h"

namespace daub::test {
namespace {

template <int Index>
struct FaceArt {
    static constexpr std::array<CodeRange, 4> kRanges = {
        {{' ', '?'}, {0xE9, 0xE9}, {0x20AC, 0x20AC}, {0x1F600, 0x1F600}}};
    static constexpr Rect kCell = kFaces[Index].cell;
    static constexpr int kLineHeight = kFaces[Index].lineHeight;
    static constexpr char32_t kFallback = Face::kFallback;
    static constexpr int advance(char32_t code) { return kFaces[Index].advance(code); }
    static constexpr bool isInk(char32_t code, int x, int y) { return Face::isInk(code, x, y); }
};

SpriteStyle styleOf(int flip, int ink) {
    return SpriteStyle(static_cast<Flip>(flip)).inked(static_cast<Color>(ink));
}

void drawText(Renderer& r, const Call& call) {
    const TextStyle style = {
        call.source == 0 ? fontFromPixels<FaceArt<0>> : fontFromPixels<FaceArt<1>>,
        static_cast<std::uint8_t>(call.textScale), static_cast<Align>(call.align)};
    // Games reuse their buffers, so this one is spoilt straight after the call.
    static std::array<char, 96> buffer;
    *std::copy(call.text.begin(), call.text.end(), buffer.begin()) =
        call.flip % 2 == 0 ? '\0' : '7';
    const auto color = static_cast<Color>(call.color);
    if (call.flip % 2 == 0) {
        r.drawText(buffer.data(), call.at.x, call.at.y, color, style);
    } else {
        r.drawText({buffer.data(), static_cast<std::size_t>(call.text.size())}, call.at.x,
                   call.at.y, color, style);
    }
    buffer.fill('8');
}

}  // namespace

Image Props::imageOf(int pictures, int frame) const {
    const PictureProp& prop = pictures_[pictures];
    return prop.surface && frame == 0 ? prop.surface->image() : prop.sheet[frame];
}

void Props::drawLayer(Renderer& r, const Call& call) const {
    if (model_.maps[call.source].columns == 0) return;
    TileMap map = maps_[call.source].map();
    map.offset = call.second;
    map.parallax = {call.scale.x, call.scale.y};
    map.wrap = static_cast<Wrap>(call.flip & 3);
    map.bank = call.color >> 4;
    if (call.verb == Verb::TileMap) return r.drawTileMap(map, call.at.x, call.at.y);

    std::array<Actor, Model::kWalkers> actors{};
    std::transform(
        model_.walkers.begin(), model_.walkers.end(), actors.begin(), [&](const Walker& walker) {
            return Actor{imageOf(walker.pictures, walker.frame), shifted(call.at, walker.offset),
                         styleOf(walker.flip, walker.color), walker.lift};
        });
    r.drawAmong(map, {actors.data(), static_cast<std::size_t>(model_.walkers.size())}, call.at.x,
                call.at.y);
}

void Props::drawSnapshot(Renderer& r, const Call& call) const {
    const StaticLayerSnapshot& snapshot = *snapshots_[call.source];
    const auto scenery = [&] {
        for (const Call& part : model_.sceneries[call.source]) draw(r, part);
    };
    if (call.source == 0) {
        snapshot.draw(r, keys_[0], scenery);
    } else if (!snapshot.restore(r)) {
        snapshot.capture(r, scenery);
    }
}

void Props::draw(Renderer& r, const Call& call) const {
    const Point at = call.at;
    const Size size = call.size;
    const auto color = static_cast<Color>(call.color);
    r.scoped([&] {
        if (call.isOnScreen) r.setCamera({});
        if (call.clip) r.setClip(*call.clip);
        if (call.opacity != Renderer::kOpaque) r.setOpacity(call.opacity);
        switch (call.verb) {
            case Verb::Clear: return r.clear(color);
            case Verb::Pixel: return r.drawPixel(at.x, at.y, color);
            case Verb::FillRect: return r.fillRect(at.x, at.y, size.width, size.height, color);
            case Verb::DrawRect: return r.drawRect(at.x, at.y, size.width, size.height, color);
            case Verb::Line: return r.drawLine(at, call.second, color);
            case Verb::FillCircle: return r.fillCircle(at, size.width, color);
            case Verb::DrawCircle: return r.drawCircle(at, size.width, color);
            case Verb::OutsideCircle: return r.fillOutsideCircle(at, size.width, color);
            case Verb::FillTriangle: return r.fillTriangle(at, call.second, call.third, color);
            case Verb::DrawTriangle: return r.drawTriangle(at, call.second, call.third, color);
            case Verb::Sprite:
                return r.drawSprite(imageOf(call.source, call.frame), at.x, at.y,
                                    styleOf(call.flip, call.color));
            case Verb::TurnedSprite:
                return r.drawSprite(imageOf(call.source, call.frame), at.x, at.y,
                                    styleOf(call.flip, call.color),
                                    {call.degrees, call.scale.x, call.scale.y});
            case Verb::Text: return drawText(r, call);
            case Verb::TileMap:
            case Verb::Among: return drawLayer(r, call);
            case Verb::Points: return r.drawPoints(*dots_, at.x, at.y);
            case Verb::Snapshot: return drawSnapshot(r, call);
        }
    });
    if (interruption_ != nullptr && --callsToInterruption_ <= 0) {
        (*std::exchange(interruption_, nullptr))();
    }
}

void Props::draw(Renderer& r) const {
    r.setCamera(model_.camera);
    r.setTime(model_.time);
    for (const Call& call : model_.calls) draw(r, call);
}

void Props::draw(Renderer& r, int calls, FunctionRef<void()> interruption) const {
    interruption_ = &interruption;
    callsToInterruption_ = calls;
    draw(r);
    if (std::exchange(interruption_, nullptr) != nullptr) interruption();
}

void Props::paint(const Call& call, Point camera, std::uint8_t* pixels, Size size) const {
    const Canvas canvas = {pixels, size};
    paintPlainly(model_, call, camera, canvas, [&](const Call& part, Point partCamera) {
        const auto drawPart = [&](Renderer& r) {
            r.setCamera(partCamera);
            draw(r, part);
        };
        // A strip of one row is laid out as a row of the canvas is.
        for (int y = 0; y < size.height; ++y) {
            const Strip row = {reinterpret_cast<std::uint32_t*>(&canvas.at(0, y)), 0, y, 1};
            paintDirectly(drawPart, size, row, {0, y, size.width, 1});
        }
    });
}

}  // namespace daub::test
