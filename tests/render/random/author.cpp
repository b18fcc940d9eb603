#include "render/random/author.h"

#include <climits>
#include <string_view>
#include <utility>

namespace daub::test {
namespace {

constexpr int kFarthestCamera = 1 << 30;

bool isLayer(const Call& call) { return call.verb == Verb::TileMap || call.verb == Verb::Among; }

void move(Call& call, Point by) {
    call.at = shifted(call.at, by);
    if (isLayer(call)) return;
    call.second = shifted(call.second, by);
    call.third = shifted(call.third, by);
}

int pickExtreme(Dice& dice) {
    const int landmark = dice.oneOf({256, 2048, 4096, 32768, 65536, 1 << 24, 1 << 29, INT_MAX});
    return saturate(std::int64_t{landmark} * dice.oneOf({-1, 1}) + dice.between(-9, 9));
}

Point withinReach(Point camera) {
    return {std::clamp(camera.x, -kFarthestCamera, kFarthestCamera),
            std::clamp(camera.y, -kFarthestCamera, kFarthestCamera)};
}

}  // namespace

Author::Author(Model& model, Props& props, Dice& dice, const DisplayInfo& display)
    : model_(model),
      props_(props),
      dice_(dice),
      screen_(display.size),
      scrollAxis_(display.scrollAxis),
      rarity_(dice.oneOf({4, 12, 12, 1000})),
      colors_(dice.oneOf({3, 32, 256})) {
    for (int count = dice.oneOf({1, 1, 2, 3, 7}); count > 0; --count) {
        addHabit(static_cast<Habit>(dice.below(kHabits)));
    }
    addHabit(Habit::Tweak);
    if (dice.oneIn(2)) model.camera = dice.step(100);
    if (dice.oneIn(8)) model.camera = withinReach({pickExtreme(dice), pickExtreme(dice)});
    model.time = dice.oneIn(4) ? UINT32_MAX - 500 : 0;

    for (int count = dice.below(Model::kWalkers); count > 0; --count) {
        model.walkers.add(makeWalker());
    }
    for (int i = 0; i < Model::kSnapshots; ++i) {
        if (dice.oneIn(2)) model.sceneries[i].add(makeCall(Verb::Clear));
        for (int count = dice.oneOf({1, 6, 20}); count > 0; --count) {
            changeList(model.sceneries[i], Habit::Insert);
        }
        props.reconfigureSnapshot(i, screen_);
    }
    addBackdrop();
    for (int count = dice.oneOf({2, 3, 3, 5, 8, 20, 50}); count > 0; --count) {
        model.calls.add(makeCall(pickVerb()));
    }
}

/// A habit comes with a verb that shows it.
void Author::addHabit(Habit habit) {
    habits_.add(habit);
    switch (habit) {
        case Habit::Walk: return verbs_.add(Verb::Among);
        case Habit::Scenery:
        case Habit::Snapshot: return verbs_.add(Verb::Snapshot);
        case Habit::EditPictures:
        case Habit::DrawOnSurface: return verbs_.add(Verb::Sprite);
        case Habit::EditMap:
        case Habit::Wait: return verbs_.add(Verb::TileMap);
        case Habit::EditDots: return verbs_.add(Verb::Points);
        default:
            return verbs_.add(dice_.oneIn(6) ? Verb::Text
                                             : static_cast<Verb>(dice_.between(1, kVerbs - 1)));
    }
}

/// Many games start with a backdrop, as real ones do; some scroll it under a bar that stays put.
void Author::addBackdrop() {
    if (dice_.oneIn(2)) model_.calls.add(makeCall(Verb::Clear));
    if (!dice_.oneIn(3)) return;
    for (int count = dice_.between(1, 2); count > 0; --count) {
        Call layer = makeCall(Verb::TileMap);
        layer.flip = 3;
        model_.calls.add(layer);
    }
    if (dice_.oneIn(3)) return;
    for (int i = 0; i < habits_.size(); i += 2) habits_[i] = Habit::Scroll;
    for (int count = dice_.below(3); count > 0; --count) {
        Call bar = makeCall(Verb::FillRect);
        const int thickness = dice_.between(1, 12);
        bar.isOnScreen = true;
        bar.size =
            dice_.oneIn(2) ? Size{screen_.width, thickness} : Size{thickness, screen_.height};
        bar.at = dice_.oneIn(2)
                     ? Point{}
                     : Point{screen_.width - bar.size.width, screen_.height - bar.size.height};
        model_.calls.add(bar);
    }
}

Verb Author::pickVerb() {
    return dice_.oneIn(30) ? static_cast<Verb>(dice_.below(kVerbs))
                           : verbs_[dice_.below(verbs_.size())];
}

/// A source for the verb; most often one that the frame draws.
int Author::pickDrawn(Verb verb) {
    for (int tries = 0; tries < 4 && model_.calls.size() > 0; ++tries) {
        const Call& call = model_.calls[dice_.below(model_.calls.size())];
        if (call.verb == verb) return call.source;
    }
    Call any;
    any.verb = verb;
    pickSource(any);
    return any.source;
}

Point Author::pickPoint(const Call& call) {
    const Point onScreen = {dice_.between(-16, screen_.width + 2),
                            dice_.between(-16, screen_.height + 2)};
    Point point = shifted(call.isOnScreen ? Point{} : model_.camera, onScreen);
    if (dice_.oneIn(rarity_ * 4)) point.x = pickExtreme(dice_);
    if (dice_.oneIn(rarity_ * 4)) point.y = pickExtreme(dice_);
    return point;
}

int Author::pickExtent() {
    if (dice_.oneIn(rarity_ * 3)) return pickExtreme(dice_);
    return dice_.between(-1, dice_.oneOf({4, 12, 30, std::max(screen_.width, screen_.height) + 9}));
}

/// However few they are, the colours include both ends of the palette.
int Author::pickColor() { return (dice_.below(colors_) + 255) % 256; }

Rect Author::pickClip() {
    Call onScreen;
    onScreen.isOnScreen = true;
    const Point corner = shifted(pickPoint(onScreen), {-screen_.width / 4, -screen_.height / 4});
    return {corner.x, corner.y, saturate(std::int64_t{pickExtent()} + 12),
            saturate(std::int64_t{pickExtent()} + 12)};
}

void Author::pickSource(Call& call) {
    switch (call.verb) {
        case Verb::Sprite:
        case Verb::TurnedSprite:
            call.source = dice_.below(Model::kPictures);
            call.frame = dice_.below(std::clamp(model_.pictures[call.source].frames, 1, 6));
            break;
        case Verb::Text: call.source = dice_.below(2); break;
        case Verb::TileMap:
        case Verb::Among: call.source = dice_.below(Model::kMaps); break;
        case Verb::Snapshot: call.source = dice_.below(Model::kSnapshots); break;
        default: break;
    }
}

void Author::pickScale(Call& call) {
    if (isLayer(call)) {
        const auto pick = [&] { return dice_.oneOf({256, 128, 0, 77, 384, -256}); };
        call.scale = dice_.oneIn(3) ? Point{pick(), pick()} : Point{256, 256};
        return;
    }
    const bool isExact = dice_.oneIn(2);
    const auto pick = [&] {
        if (dice_.oneIn(rarity_ * 3)) return pickExtreme(dice_);
        return isExact ? 256 * dice_.between(1, 3) : dice_.between(-10, 700);
    };
    call.degrees = isExact ? 90 * dice_.between(-5, 5) : dice_.between(-400, 400);
    if (dice_.oneIn(rarity_ * 3)) call.degrees = pickExtreme(dice_);
    call.scale = {pick(), pick()};
    call.textScale = dice_.oneIn(20) ? dice_.oneOf({0, 17, 255}) : dice_.oneOf({1, 1, 1, 2, 3});
    call.align = dice_.oneIn(2) ? 0 : dice_.below(3);
}

void Author::insertCharacter(Call& call) {
    using namespace std::string_view_literals;
    const auto plain = static_cast<char>(dice_.between(' ', '@'));
    const auto any = static_cast<char>(dice_.bits());
    const std::string_view bytes =
        dice_.oneIn(4) ? dice_.oneOf({"\n"sv, "\n"sv, "\r"sv, "é"sv, "€"sv, "😀"sv, "\xE2\x82"sv,
                                      "\xE0\x80\xB0"sv, "\x80"sv, std::string_view(&any, 1)})
                       : std::string_view(&plain, 1);
    int place = dice_.below(call.text.size() + 1);
    for (const char byte : bytes) call.text.insert(place++, byte);
}

Call Author::makeCall(Verb verb) {
    Call call;
    call.verb = verb;
    call.isOnScreen = dice_.oneIn(8);
    if (dice_.oneIn(rarity_ / 2)) call.clip = pickClip();
    if (dice_.oneIn(rarity_)) call.opacity = dice_.between(-1, 17);
    call.at = pickPoint(call);
    call.second = dice_.oneIn(2) ? pickPoint(call) : shifted(call.at, dice_.step(9));
    call.third = dice_.oneIn(2) ? pickPoint(call) : shifted(call.at, dice_.step(9));
    call.size = {pickExtent(), pickExtent()};
    call.color = pickColor();
    call.flip = dice_.oneIn(2) ? 0 : dice_.below(8);
    pickSource(call);
    pickScale(call);
    if (isLayer(call)) {
        call.at = shifted(call.at, {-screen_.width / 2, -screen_.height / 2});
        call.second = dice_.step(dice_.oneOf({0, 20}));
        if (dice_.oneIn(rarity_ * 4)) call.second = {pickExtreme(dice_), pickExtreme(dice_)};
    }
    if (verb == Verb::Text) {
        call.at = shifted(call.at, {-dice_.below(dice_.oneOf({1, 30, 400})), 0});
        for (int count = dice_.oneOf({0, 2, 5, 12, 12, 70}); count > 0; --count)
            insertCharacter(call);
    }
    if (verb == Verb::OutsideCircle && dice_.oneIn(2)) call.size.width = screen_.width / 2;
    // A huge shape shows only if it starts as far away as it is large.
    if (call.size.width > 200 && verb >= Verb::FillRect && verb <= Verb::OutsideCircle) {
        call.at = shifted(call.at, {-call.size.width, 0});
    }
    return call;
}

Walker Author::makeWalker() {
    const Call sprite = makeCall(Verb::Sprite);
    return {sprite.source, sprite.frame, Point{40, 30} + dice_.step(40),
            sprite.color,  sprite.flip,  dice_.oneIn(3) ? dice_.between(-4, 20) : 0};
}

void Author::tweakText(Call& call) {
    if (call.text.size() == 0 || dice_.oneIn(4)) return insertCharacter(call);
    const int place = dice_.below(call.text.size());
    if (dice_.oneIn(4)) return call.text.erase(place);
    call.text[place] = static_cast<char>(dice_.between('0', '9'));
}

/// Changes one thing about a call.
void Author::tweak(Call& call) {
    if (call.verb == Verb::Text && dice_.oneIn(2)) return tweakText(call);
    const Call other = makeCall(call.verb);
    switch (dice_.below(16)) {
        case 0: call.color = other.color; break;
        case 1: call.flip ^= 1 << dice_.below(3); break;
        case 2: call.size.width = saturate(std::int64_t{call.size.width} + dice_.step(2).x); break;
        case 3: call.size.height = other.size.height; break;
        case 4: call.second = shifted(call.second, dice_.step(2)); break;
        case 5: call.frame = dice_.between(-1, 4); break;
        case 6: pickSource(call); break;
        case 7: pickScale(call); break;
        case 8: call.opacity = dice_.oneIn(2) ? other.opacity : dice_.between(0, 16); break;
        case 9:
            if (call.clip && !dice_.oneIn(3)) {
                const Point corner = shifted(call.clip->origin(), dice_.step(2));
                call.clip = {corner.x, corner.y, call.clip->width, call.clip->height};
            } else {
                call.clip = other.clip;
            }
            break;
        case 10: call.at = other.at; break;
        case 11:
            if (call.verb >= Verb::FillRect && call.verb <= Verb::DrawTriangle) {
                call.verb = static_cast<Verb>(dice_.between(2, 9));
            }
            break;
        default: move(call, dice_.step(dice_.oneOf({1, 1, 4, 20}))); break;
    }
}

void Author::changeList(Model::Calls& calls, Habit habit) {
    const int burst = dice_.oneOf({1, 1, 1, 1, 3, 12});
    const auto anyCall = [&]() -> Call& { return calls[dice_.below(calls.size())]; };
    if (habit == Habit::Insert || calls.size() == 0) {
        const int place = dice_.below(calls.size() + 1);
        const bool isScenery = &calls != &model_.calls;
        for (int i = 0; i < (isScenery ? 1 : burst); ++i) {
            calls.insert(place,
                         calls.size() > 0 && dice_.oneIn(4) ? anyCall() : makeCall(pickVerb()));
        }
    } else if (habit == Habit::Remove) {
        const int place = dice_.below(calls.size());
        for (int i = 0; i < burst && place < calls.size(); ++i) calls.erase(place);
    } else if (habit == Habit::Reorder) {
        Call* first = &anyCall();
        Call* last = &anyCall();
        if (last < first) std::swap(first, last);
        if (dice_.oneIn(2)) return std::swap(*first, *last);
        if (dice_.oneIn(4)) return std::reverse(first, last + 1);
        std::rotate(first, dice_.oneIn(2) ? first + 1 : last, last + 1);
    } else if (habit == Habit::MoveAll) {
        const Point together = dice_.step(2);
        const bool isTogether = dice_.oneIn(2);
        for (Call& call : calls) move(call, isTogether ? together : dice_.step(2));
    } else {
        tweak(anyCall());
    }
    // The first scenery may hold the second snapshot, but none may hold itself.
    for (Call& call : calls) {
        if (call.verb != Verb::Snapshot || &calls == &model_.calls) continue;
        call.source = 1;
        if (&calls == &model_.sceneries[1]) call.verb = Verb::Sprite;
    }
}

void Author::scroll() {
    if (velocity_ == Point{} || dice_.oneIn(8)) {
        velocity_ = dice_.step(dice_.oneOf({1, 3, 8, 40}));
        if (!dice_.oneIn(5)) (scrollAxis_ == ScrollAxis::X ? velocity_.y : velocity_.x) = 0;
    }
    model_.camera = withinReach(model_.camera + velocity_);
}

void Author::walk() {
    auto& walkers = model_.walkers;
    if (walkers.size() == 0 || dice_.oneIn(8)) {
        walkers.add(makeWalker());
    } else if (dice_.oneIn(8)) {
        walkers.erase(dice_.below(walkers.size()));
    } else {
        Point& offset = walkers[dice_.below(walkers.size())].offset;
        offset = offset + dice_.step(4);
    }
    invalidateSnapshots();
}

void Author::drawOnSurface() {
    const int pictures = Model::kFirstSurface + dice_.below(Model::kSurfaces);
    Call call = makeCall(static_cast<Verb>(dice_.below(kVerbs - 1)));
    const bool isSprite = call.verb == Verb::Sprite || call.verb == Verb::TurnedSprite;
    if (call.verb == Verb::Among || (isSprite && call.source == pictures)) return;
    const Point camera = withinReach(shifted(call.at, {-dice_.below(12), -dice_.below(12)}));
    props_.drawOnSurface(pictures, call, camera);
}

void Author::invalidateSnapshots() {
    for (int i = 0; i < Model::kSnapshots; ++i) props_.invalidateSnapshot(i);
}

void Author::act(Habit habit, Changes& changes) {
    const int snapshot = pickDrawn(Verb::Snapshot);
    changes.hasNewCalls = changes.hasNewCalls || habit <= Habit::Replace;
    changes.hasEdits = changes.hasEdits || (habit > Habit::Replace && habit < Habit::Wait);
    switch (habit) {
        case Habit::Scroll: return scroll();
        case Habit::Walk: return walk();
        case Habit::Scenery:
            changeList(model_.sceneries[snapshot], static_cast<Habit>(dice_.below(5)));
            return props_.invalidateSnapshot(snapshot);
        case Habit::Snapshot: return props_.reconfigureSnapshot(snapshot, screen_);
        case Habit::Replace: return props_.replaceSomething();
        case Habit::EditPictures: return props_.editPictures(pickDrawn(Verb::Sprite));
        case Habit::DrawOnSurface: return drawOnSurface();
        case Habit::EditMap: return props_.editMap(pickDrawn(Verb::TileMap));
        case Habit::EditDots: return props_.editDots();
        case Habit::Wait: {
            const auto pause = static_cast<std::uint32_t>(dice_.oneOf({1, 16, 16, 33, 100}));
            changes.milliseconds += pause;
            model_.time += pause;
            return;
        }
        default: return changeList(model_.calls, habit);
    }
}

bool Author::blunder() {
    const Habit habit = dice_.oneOf({Habit::Replace, Habit::EditPictures, Habit::DrawOnSurface,
                                     Habit::EditMap, Habit::EditDots});
    Changes changes;
    props_.setForgetful(true);
    act(habit, changes);
    props_.setForgetful(false);
    return !props_.takeInvalidation() && !changes.hasNewCalls;
}

Changes Author::change() {
    Changes changes;
    for (int count = dice_.oneOf({0, 1, 1, 1, 1, 2, 2, 3, 6}); count > 0; --count) {
        act(dice_.oneIn(12) ? static_cast<Habit>(dice_.below(kHabits))
                            : habits_[dice_.below(habits_.size())],
            changes);
    }
    changes.hasNewCalls = props_.takeInvalidation() || changes.hasNewCalls;
    return changes;
}

}  // namespace daub::test
