#include <climits>
#include <functional>
#include <memory>

#include "daub/engine/camera.h"
#include "daub/engine/engine.h"
#include "daub/engine/timer.h"
#include "daub/engine/transition.h"
#include "support/glass.h"

namespace daub::test {
namespace {

constexpr Size kSize = {120, 80};
constexpr int kPixels = kSize.width * kSize.height;

Rgb565 shown(Color color) { return kDefaultColors[static_cast<int>(color)]; }

/// One colour. It sleeps and skips its drawing whenever it is allowed to.
struct Plain : Scene {
    explicit Plain(Color fill) : color(fill) {}
    void update(Tick& tick) override {
        if (onUpdate) onUpdate(tick);
        if (tick.step > 0) tick.skipDrawing();
        tick.sleep();
    }
    void draw(Renderer& r) const override { r.clear(color); }

    Color color;
    std::function<void(Tick&)> onUpdate;
};

/// An engine at 100 steps a second, on a clock that the test moves.
class World : public testing::Test, private Platform {
protected:
    void step() {
        glass.pixels = 0;
        engine.advance();
        now_ += 10'000;
    }
    /// Wakes the top scene, and has its update do this.
    void update(const std::function<void(Tick&)>& action) {
        red.onUpdate = blue.onUpdate = action;
        wheel_ = 1;
        step();
        wheel_ = 0;
        red.onUpdate = blue.onUpdate = nullptr;
    }

    Plain red{Color::Red};
    Plain blue{Color::Blue};
    Glass glass{kSize};
    EngineOf<kSize.width, kSize.height> engine{Game(red).updatingAt(100), *this, glass};

private:
    Microseconds now() override { return now_; }
    bool waitUntil(Microseconds /*deadline*/, Wake /*wake*/) override { return true; }
    RawInput readInput(Step /*step*/) override { return {{}, {}, wheel_}; }

    Microseconds now_ = 0;
    int wheel_ = 0;
};

class CameraTest : public World {
protected:
    Point follow(Point target) {
        update([&](Tick& tick) { camera.follow(tick, target); });
        return camera.position();
    }
    void shake(int pixels, int milliseconds) {
        update([&](Tick& tick) { camera.shake(tick, pixels, milliseconds); });
    }

    Camera camera;
};

TEST_F(CameraTest, StartsCentredOnItsTargetAndConvertsPoints) {
    camera.setSmoothing(8);
    camera.setDeadZone({40, 40});
    EXPECT_EQ(follow({500, -300}), (Point{440, -340}));
    EXPECT_EQ(camera.view(), (Rect{440, -340, 120, 80}));
    EXPECT_EQ(camera.toScreen({500, -300}), (Point{60, 40}));
    EXPECT_EQ(camera.toWorld({60, 40}), (Point{500, -300}));
}

TEST_F(CameraTest, MovesOnlyToKeepTheTargetInTheDeadZone) {
    camera.setDeadZone({40, 20});
    follow({60, 40});
    EXPECT_EQ(follow({80, 30}), (Point{0, 0}));
    EXPECT_EQ(follow({83, 29}), (Point{3, -1}));
    EXPECT_EQ(follow({60, 40}), (Point{3, -1}));
}

TEST_F(CameraTest, LooksAheadHalfAsFarAsTheTargetHasGoneUpToItsLimit) {
    camera.setLookAhead({20, 0});
    EXPECT_EQ(follow({60, 40}), (Point{0, 0}));
    EXPECT_EQ(follow({70, 45}), (Point{15, 5}));
    EXPECT_EQ(follow({160, 40}), (Point{120, 0}));
    EXPECT_EQ(follow({160, 40}), (Point{120, 0}));
    EXPECT_EQ(follow({150, 40}), (Point{105, 0}));
    EXPECT_EQ(follow({60, 40}), (Point{-20, 0}));
    update([&](Tick& tick) { camera.jumpTo(tick, {1060, 40}); });
    EXPECT_EQ(camera.position(), (Point{1000, 0}));

    camera.setLookAhead({INT_MAX, INT_MIN});
    camera.setBounds({0, 0, 500, 500});
    EXPECT_EQ(follow({INT_MIN, INT_MIN}), (Point{0, 0}));
    EXPECT_EQ(follow({INT_MAX, INT_MAX}), (Point{380, 420}));
}

TEST_F(CameraTest, AShakeInAWorldAsHighAsTheScreenGoesOnlySideways) {
    camera.setBounds({0, 0, 1000, 80});
    shake(20, 1000);
    int jolts = 0;
    for (int i = 0; i < 20; ++i) {
        jolts += follow({500, 40}).x != 440 ? 1 : 0;
        EXPECT_EQ(camera.position().y, 0);
    }
    EXPECT_GT(jolts, 10);
}

TEST_F(CameraTest, StaysInItsBoundsOrCentresOnSmallOnes) {
    camera.setBounds({10, 10, 300, 60});
    EXPECT_EQ(follow({INT_MIN, INT_MIN}), (Point{10, 0}));
    EXPECT_EQ(follow({INT_MAX, INT_MAX}), (Point{190, 0}));
    camera.clearBounds();
    EXPECT_EQ(follow({0, 0}), (Point{-60, -40}));
}

TEST_F(CameraTest, EasesAllTheWayAndOnlyThenLetsTheSceneSleep) {
    camera.setSmoothing(4);
    follow({60, 40});
    std::vector<int> path;
    do {
        path.push_back(follow({76, 24}).x);
        EXPECT_EQ(camera.position().y, -path.back());
    } while (!engine.isAsleep() && path.size() < 99);
    EXPECT_EQ(path, (std::vector{4, 7, 10, 12, 13, 14, 15, 16}));

    update([&](Tick& tick) { camera.jumpTo(tick, {1060, 40}); });
    EXPECT_EQ(camera.position(), (Point{1000, 0}));
}

TEST_F(CameraTest, AShakeDiesAwayRepeatsWithItsSeedAndOutlastsAWeakerOne) {
    const auto film = [&](std::uint32_t seed) {
        camera = Camera(seed);
        shake(10, 200);
        shake(1, 5000);
        std::vector<Point> places;
        for (int age = 20; age <= 200; age += 10) {
            EXPECT_FALSE(engine.isAsleep() && age > 20);
            places.push_back(follow({60, 40}));
            EXPECT_TRUE((Rect{0, 0, 1, 1}.grown(10 - age / 20).contains(places.back())));
        }
        EXPECT_TRUE(engine.isAsleep());
        return places;
    };
    EXPECT_EQ(film(1), film(1));
    EXPECT_NE(film(1), film(2));
}

TEST_F(CameraTest, AShakeStillMovesAViewThatFillsItsBounds) {
    camera.setBounds({0, 0, 120, 80});
    shake(50, 1000);
    EXPECT_NE(follow({}), Point{});
}

TEST_F(CameraTest, RandomWalksNeverShowWhatIsOutOfBounds) {
    Random random(7);
    for (int walk = 0; walk < 100; ++walk) {
        const Rect bounds = {random.between(-99, 99), random.between(-99, 99),
                             random.between(136, 400), random.between(96, 400)};
        camera.setBounds(bounds);
        camera.setDeadZone({random.between(-9, 200), random.between(-9, 200)});
        camera.setSmoothing(random.between(-1, 4));
        shake(random.between(-2, 8), random.between(-10, 200));
        const Point target = random.pointIn(bounds);
        for (int i = 0; i < 25; ++i) {
            follow(target);
            ASSERT_TRUE(bounds.contains(camera.view())) << "walk " << walk;
        }
        ASSERT_TRUE(camera.view().contains(target)) << "walk " << walk;
    }
}

class TransitionTest : public World {
protected:
    void SetUp() override { step(); }

    /// Goes from red to blue behind black, and gives the pixels that it sent.
    int crossOver(const TransitionStyle& effect) {
        update([&](Tick& tick) { EXPECT_TRUE(transition.replace(tick, blue, effect)); });
        int sent = glass.pixels;
        for (int i = 1; i <= 60; ++i) {
            EXPECT_TRUE(transition.isRunning());
            step();
            sent += glass.pixels;
            EXPECT_EQ(transition.isAtMidpoint(), i == 30);
            EXPECT_EQ(glass.count(shown(i < 30 ? Color::Blue : Color::Red)), 0);
            EXPECT_TRUE(i != 30 || glass.count(Rgb565()) == kPixels);
            EXPECT_LE(engine.stats().slots, 4);
        }
        EXPECT_FALSE(transition.isRunning());
        EXPECT_EQ(glass.count(shown(Color::Blue)), kPixels);
        step();
        EXPECT_TRUE(engine.isAsleep());
        EXPECT_EQ(glass.pixels, 0);
        return sent;
    }
    void steps(int count) {
        for (int i = 0; i < count; ++i) step();
    }

    Transition transition;
};

TEST_F(TransitionTest, AFadeChangesSceneInTheDark) {
    crossOver(TransitionStyle::fade());
    EXPECT_EQ(engine.screen().palette().fade(), 0);
}

TEST_F(TransitionTest, AFadeLiesOverTheGamesOwnAndGivesItBack) {
    constexpr Rgb565 kDusk = rgb(0x2020C0);
    update([&](Tick& tick) {
        tick.palette.setFade(kDusk, 100);
        transition.play(tick, TransitionStyle::fade());
    });
    EXPECT_EQ(glass.count(mix(shown(Color::Red), kDusk, 100)), kPixels);
    steps(30);
    EXPECT_EQ(glass.count(Rgb565()), kPixels);
    steps(30);
    EXPECT_EQ(glass.count(mix(shown(Color::Red), kDusk, 100)), kPixels);

    update([&](Tick& tick) { transition.play(tick, TransitionStyle::fade()); });
    steps(29);
    update([&](Tick& tick) { tick.palette.setFade(kDusk, 0); });
    EXPECT_EQ(glass.count(Rgb565()), kPixels);
    steps(30);
    EXPECT_EQ(glass.count(shown(Color::Red)), kPixels);
}

TEST_F(TransitionTest, AWipeSendsEachPixelOnceToHideItAndOnceToShowIt) {
    EXPECT_EQ(crossOver(TransitionStyle::wipe()), 2 * kPixels);
}

TEST_F(TransitionTest, AnIrisSendsOnlyRings) {
    EXPECT_LT(crossOver(TransitionStyle::iris({30, 50})), 8 * kPixels);
}

TEST_F(TransitionTest, AnIrisMayAimAnywhere) {
    crossOver(TransitionStyle::iris({INT_MIN, INT_MAX}));
}

TEST_F(TransitionTest, AnIrisClosesOnItsFocusAndOpensOnANewOne) {
    update([&](Tick& tick) { transition.play(tick, TransitionStyle::iris({10, 10})); });
    steps(27);
    EXPECT_EQ(glass.at({10, 10}), shown(Color::Red));
    EXPECT_EQ(glass.at({100, 70}), Rgb565());
    transition.setFocus({100, 70});
    steps(6);
    EXPECT_EQ(glass.at({10, 10}), Rgb565());
    EXPECT_EQ(glass.at({100, 70}), shown(Color::Red));
}

TEST_F(TransitionTest, AWipeLeavesByTheSideThatItMovesToward) {
    using Toward = TransitionStyle::Toward;
    for (const auto& [side, far] : {std::pair{Toward::Right, Point{119, 40}},
                                    {Toward::Left, {0, 40}},
                                    {Toward::Down, {60, 79}},
                                    {Toward::Up, {60, 0}}}) {
        const TransitionStyle effect = TransitionStyle::wipe(side, Color::White).lasting(80);
        update([&](Tick& tick) { transition.play(tick, effect); });
        steps(2);
        EXPECT_EQ(glass.count(shown(Color::White)), kPixels / 2);
        EXPECT_EQ(glass.at(far), shown(Color::Red));
        steps(4);
        EXPECT_EQ(glass.at(far), shown(Color::White));
        steps(2);
    }
}

TEST_F(TransitionTest, PushesAndPopsAndIgnoresASecondStart) {
    const TransitionStyle instant = TransitionStyle::fade().lasting(0);
    update([&](Tick& tick) {
        EXPECT_TRUE(transition.push(tick, blue, instant));
        EXPECT_FALSE(transition.pop(tick, instant));
    });
    steps(2);
    EXPECT_EQ(glass.count(shown(Color::Blue)), kPixels);
    update([&](Tick& tick) { EXPECT_TRUE(transition.pop(tick, instant)); });
    steps(2);
    EXPECT_EQ(glass.count(shown(Color::Red)), kPixels);
}

TEST_F(TransitionTest, ReplacesEverySceneAtOnce) {
    Plain green(Color::Green);
    update([&](Tick& tick) { tick.scenes.push(green); });
    green.onUpdate = [&](Tick& tick) {
        transition.replaceAll(tick, blue, TransitionStyle::wipe());
    };
    update({});
    green.onUpdate = nullptr;
    steps(60);
    EXPECT_EQ(glass.count(shown(Color::Blue)), kPixels);
    update([&](Tick& tick) { tick.scenes.pop(); });
    EXPECT_FALSE(engine.isRunning());
}

TEST_F(World, ATimerTellsHowFarItHasGone) {
    Timer timer;
    update([&](Tick& tick) { timer.start(tick, 40); });
    update([&](Tick& tick) { EXPECT_EQ(timer.update(tick), 0); });
    EXPECT_EQ(timer.millisecondsLeft(), 30);
    EXPECT_EQ(timer.progress(), 0.25_fx);
}

TEST_F(TransitionTest, OneThatIsDestroyedHalfWayLeavesNothingOnTheScreen) {
    for (const TransitionStyle& effect :
         {TransitionStyle::fade(), TransitionStyle::wipe(), TransitionStyle::iris({})}) {
        auto doomed = std::make_unique<Transition>();
        update([&](Tick& tick) { doomed->replace(tick, blue, effect); });
        steps(20);
        doomed.reset();
        steps(2);
        EXPECT_EQ(glass.count(shown(Color::Red)), kPixels);
    }
}

}  // namespace
}  // namespace daub::test
