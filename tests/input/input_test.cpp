// Buttons, the pointer and random numbers.
#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <vector>

#include "engine/rig.h"

namespace daub::test {
namespace {

RawInput holding(std::initializer_list<Button> buttons) {
    RawInput raw;
    for (const Button button : buttons) raw.down.set(button);
    return raw;
}

TEST(Input, EachEdgeOfEachButtonIsSeenOnce) {
    for (int i = 0; i < kButtonCount; ++i) {
        const auto button = static_cast<Button>(i);
        Input input;
        std::string seen;
        for (const bool isDown : {false, true, true, false, false}) {
            input.advance(isDown ? holding({button}) : RawInput{}, 0);
            seen += input.pressed(button) ? 'P' : input.released(button) ? 'R' : '.';
            EXPECT_EQ(input.held(button), isDown);
            EXPECT_EQ(input.anyHeld(), isDown);
            EXPECT_EQ(input.anyPressed(), input.pressed(button));
            EXPECT_FALSE(input.held(static_cast<Button>((i + 1) % kButtonCount)));
        }
        EXPECT_EQ(seen, ".P.R.");
    }
}

TEST(Input, OppositeDirectionsCancel) {
    Input input;
    input.advance(holding({Button::Left, Button::Down}), 0);
    EXPECT_EQ(Point({input.axisX(), input.axisY()}), Point({-1, 1}));
    input.advance(holding({Button::Left, Button::Right, Button::Up}), 0);
    EXPECT_EQ(input.direction(), Point({0, -1}));
}

TEST(Input, AHeldButtonRepeatsAfterADelayEvenWhenTheClockWraps) {
    for (const std::uint32_t start : {100U, 0xFFFF'FF00U}) {
        Input input;
        input.advance({}, start - 10);
        std::vector<std::uint32_t> times;
        for (std::uint32_t time = 0; time <= 600; time += 10) {
            input.advance(holding({Button::A}), start + time);
            EXPECT_EQ(input.heldFor(Button::A), time);
            if (input.repeated(Button::A)) times.push_back(time);
        }
        EXPECT_EQ(times, (std::vector<std::uint32_t>{0, 350, 430, 510, 590}));
        input.advance({}, start + 670);
        EXPECT_FALSE(input.repeated(Button::A));
        EXPECT_EQ(input.heldFor(Button::A), 0U);
    }
}

TEST(Input, AFingerThatLandsHasNotMovedAndOneThatLiftsKeepsItsPlace) {
    Input input;
    input.advance({{}, Point{10, 20}}, 0);
    EXPECT_EQ(input.pointerMotion(), Point{});
    EXPECT_TRUE(input.isActive());
    input.advance({{}, Point{13, 18}}, 0);
    EXPECT_EQ(input.pointerMotion(), Point({3, -2}));
    input.advance({{}, Point{13, 18}}, 0);
    EXPECT_FALSE(input.isActive());
    input.advance({}, 0);
    EXPECT_FALSE(input.hasPointer());
    EXPECT_EQ(input.pointer(), Point({13, 18}));
    input.advance({{}, std::nullopt, -2}, 0);
    EXPECT_EQ(input.wheel(), -2);
    EXPECT_TRUE(input.isActive());
}

TEST(Debouncing, ChatterIsOnePressWithNoDelayAndOneRelease) {
    Puppet scene;
    std::vector<int> edges;
    scene.onUpdate = [&](Tick& tick) {
        if (tick.input.pressed(Button::A) || tick.input.released(Button::A)) {
            edges.push_back(static_cast<int>(tick.time));
        }
    };
    Rig rig(Game(scene).updatingAt(1000));
    rig.platform.bounce = 20'000;
    for (int time = 0; time < 200; ++time) {
        const bool chatters = (time >= 10 && time < 25) || (time >= 101 && time < 116);
        rig.platform.input.down.set(Button::A, chatters ? time % 2 == 0 : time > 10 && time < 101);
        rig.engine.turn();
    }
    EXPECT_EQ(edges, (std::vector<int>{10, 101}));
}

TEST(Debouncing, APressThatItHidesIsNotSleptThrough) {
    Puppet scene;
    scene.onUpdate = [](Tick& tick) { tick.sleep(); };
    Rig rig(scene);
    rig.platform.bounce = 40'000;
    rig.platform.input = holding({Button::A});
    rig.turns(5);
    rig.platform.input = {};
    rig.engine.turn();
    EXPECT_FALSE(rig.engine.isAsleep());
    rig.turns(3);
    EXPECT_TRUE(rig.engine.isAsleep());
}

// A change here would change every game's replays. The values are from a separate implementation.
TEST(Random, ASeedAlwaysGivesTheSameNumbers) {
    Random random(42);
    const std::array<std::uint32_t, 3> first = {random.next(), random.next(), random.next()};
    EXPECT_EQ(first, (std::array<std::uint32_t, 3>{0xA91E1CAC, 0x207B36E9, 0x1C987FFA}));
    EXPECT_NE(Random(0).next(), Random(1).next());
}

TEST(Random, RangesAreCoveredEvenly) {
    Random random(7);
    std::array<int, 6> counts{};
    int lucky = 0;
    for (int i = 0; i < 60'000; ++i) {
        ++counts.at(static_cast<std::size_t>(random.between(-2, 3) + 2));
        if (random.chance(1, 3)) ++lucky;
        const Rect area = {-3, 5, 2, 7};
        ASSERT_TRUE(area.contains(random.pointIn(area)));
    }
    for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
    EXPECT_NEAR(lucky, 20'000, 500);
}

TEST(Random, EmptyAndHugeRangesAreSafe) {
    Random random;
    EXPECT_EQ(random.below(0), 0);
    EXPECT_EQ(random.below(INT_MIN), 0);
    EXPECT_EQ(random.between(5, -5), 5);
    int negatives = 0;
    for (int i = 0; i < 1000; ++i) negatives += random.between(INT_MIN, INT_MAX) < 0 ? 1 : 0;
    EXPECT_NEAR(negatives, 500, 70);
}

}  // namespace
}  // namespace daub::test
