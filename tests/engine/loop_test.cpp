// The loop: steps, catching up, sleep, statistics and settings.
#include <gtest/gtest.h>

#include <vector>

#include "rig.h"
#include "support/log_capture.h"

namespace daub::test {
namespace {

constexpr int kAllPixels = 32 * 24;

TEST(Loop, ASecondIsSixtyUpdatesAndSixtyFrames) {
    Puppet scene;
    std::uint32_t time = 0;
    scene.onUpdate = [&](Tick& tick) { time = tick.time; };
    Rig rig(scene);
    const Microseconds start = rig.platform.clock;
    rig.turns(60);
    EXPECT_EQ(rig.platform.clock - start, 60 * kStep);
    EXPECT_EQ(scene.updates, 60);
    EXPECT_EQ(rig.frames(), 60);
    rig.engine.turn();
    EXPECT_EQ(time, 1000U);
}

TEST(Loop, AdvanceDoesOnlyWhatIsDueAndNeverWaits) {
    Puppet scene;
    Rig rig(Game(scene).updatingAt(50));
    rig.engine.advance();
    for (int i = 0; i < 144; ++i) rig.after(6945);  // a second of a 144 Hz monitor
    EXPECT_EQ(scene.updates, 51);
    EXPECT_EQ(rig.frames(), 51);
    EXPECT_TRUE(rig.platform.blockedAt.empty());
}

TEST(Loop, SlowFramesAreMadeUpForWithUpdates) {
    Puppet scene;
    Rig rig(scene);
    scene.onDraw = [&](Renderer&) { rig.platform.clock += 3 * kStep; };
    rig.turns(2);
    EXPECT_EQ(scene.updates, 2) << "but not the first, which starts the panel";
    rig.turns(10);
    EXPECT_EQ(scene.updates, 32);
    EXPECT_EQ(rig.engine.stats().updates, 3);
}

TEST(Loop, ALongStallIsNotMadeUpFor) {
    Puppet scene;
    std::uint32_t longestStep = 0;
    scene.onUpdate = [&](Tick& tick) { longestStep = std::max(longestStep, tick.elapsed); };
    Rig rig(scene);
    rig.engine.advance();
    rig.after(10'000'000);
    EXPECT_EQ(scene.updates, 1 + Engine::kMaxCatchUp);
    rig.turns(10);
    EXPECT_EQ(scene.updates, 11 + Engine::kMaxCatchUp);
    EXPECT_EQ(longestStep, 17U);
}

TEST(Loop, APressIsSeenByOneUpdateOfACatchUp) {
    Puppet scene;
    int presses = 0;
    scene.onUpdate = [&](Tick& tick) { presses += tick.input.pressed(Button::A) ? 1 : 0; };
    Rig rig(scene);
    rig.engine.advance();
    rig.platform.input.down.set(Button::A);
    rig.after(4 * kStep);
    EXPECT_EQ(scene.updates, 5);
    EXPECT_EQ(presses, 1);
}

// With a 100 Hz scheduler, a wait of under 10 ms does not let the idle task feed the watchdog.
TEST(Loop, ABusyGameStillBlocksEverySecond) {
    for (const Microseconds frameTime : {14'000, 30'000, 200'000}) {
        Puppet scene;
        Rig rig(scene);
        rig.platform.schedulerTick = 10'000;
        scene.onDraw = [&](Renderer&) { rig.platform.clock += frameTime; };
        Microseconds last = rig.platform.clock;
        rig.turns(400);
        rig.platform.blockedAt.push_back(rig.platform.clock);
        for (const Microseconds time : rig.platform.blockedAt) {
            EXPECT_LT(time - std::exchange(last, time), 1'000'000U) << frameTime;
        }
    }
}

TEST(Loop, AGameWithTimeToSpareIsNotMadeToRest) {
    Puppet scene;
    Rig rig(scene);
    rig.platform.schedulerTick = 10'000;
    rig.turns(200);
    EXPECT_EQ(rig.platform.rests, 0);
}

TEST(Loop, AForcedRedrawWaitsForTheNextFrameThatIsPresented) {
    Puppet scene;
    scene.onUpdate = [](Tick& tick) {
        if (tick.step == 2) tick.forceFullRedraw();
        if (tick.step < 5) tick.skipDrawing();
    };
    Rig rig(scene);
    rig.turns(5);
    EXPECT_EQ(scene.updates, 5);
    EXPECT_EQ(rig.frames(), 1) << "a new scene is always drawn once";
    rig.engine.turn();
    EXPECT_EQ(rig.engine.stats().sentPixels, kAllPixels);
    EXPECT_EQ(rig.engine.stats().damagedPermille(), 1000);
    rig.engine.turn();
    EXPECT_EQ(rig.engine.stats().bytes, 0U);
    EXPECT_EQ(rig.engine.stats().damagedPermille(), 0);
}

TEST(Sleep, BlocksForEverAndWakesOnInputWithTheTimeThatPassed) {
    Puppet scene;
    std::uint32_t elapsed = 0;
    scene.onUpdate = [&](Tick& tick) {
        elapsed = tick.elapsed;
        tick.sleep();
    };
    Rig rig(scene);
    rig.engine.turn();
    EXPECT_EQ(rig.platform.lastSleepDeadline, kNever);
    rig.after(Microseconds{3'600'000} * kStep);  // a false alarm, after 16 hours
    EXPECT_EQ(scene.updates, 1);
    EXPECT_EQ(rig.frames(), 1);

    rig.platform.input.wheel = 1;
    rig.after(kStep);
    EXPECT_EQ(scene.updates, 2);
    EXPECT_NEAR(elapsed, 60'001'233, 1);
}

TEST(Sleep, EndsAtTheEarliestDeadline) {
    Puppet scene;
    std::vector<std::uint32_t> times;
    scene.onUpdate = [&](Tick& tick) {
        times.push_back(tick.time);
        tick.sleepFor(500);
        if (tick.time == 1000) tick.wakeWithin(20);
    };
    Rig rig(scene);
    rig.turns(5);
    EXPECT_EQ(times, (std::vector<std::uint32_t>{0, 500, 1000, 1033, 1533}));
}

TEST(Sleep, IsOverruledByAHeldButtonAndByANewScene) {
    Puppet scene;
    Puppet next;
    scene.onUpdate = [&](Tick& tick) {
        tick.sleep();
        if (tick.input.released(Button::A)) tick.scenes.push(next);
    };
    Rig rig(scene);
    rig.platform.input.down.set(Button::A);
    rig.turns(10);
    EXPECT_EQ(scene.updates, 10);
    rig.platform.input = {};
    rig.turns(2);
    EXPECT_EQ(next.updates, 1);
}

TEST(Sleep, APaletteChangeIsShownEvenIfDrawingWasDeclined) {
    Puppet scene;
    scene.onUpdate = [](Tick& tick) {
        if (tick.step > 0) tick.palette.set(Color::Black, rgb(0xFF0000));
        tick.skipDrawing();
        tick.sleepFor(100);
    };
    Rig rig(scene);
    rig.turns(4);
    EXPECT_EQ(rig.panel.at(3, 3), rgb(0xFF0000));
    EXPECT_EQ(rig.frames(), 2);
}

TEST(Sleep, AFailedFrameIsSentAgainWithoutAnUpdate) {
    Puppet scene;
    scene.onUpdate = [](Tick& tick) { tick.sleep(); };
    scene.onDraw = [](Renderer& r) { r.clear(Color::Red); };
    Rig rig(scene);
    rig.panel.failAfter(300);
    rig.engine.turn();
    EXPECT_FALSE(rig.engine.stats().isDelivered);
    rig.engine.turn();
    EXPECT_TRUE(rig.shows(31, 23, Color::Red));
    EXPECT_EQ(scene.updates, 1);
    EXPECT_EQ(rig.platform.lastSleepDeadline, kNever);
}

constexpr char kTileArt[] = "78";
constexpr std::array<TileStep, 2> kBlinking = {{{1, 1, 200}, {1, 2, 300}}};
constexpr std::array<std::uint8_t, 1> kOneCell = {1};

TEST(Sleep, AnimatedTilesGoOnWithAFrameForEachPictureAndNoUpdate) {
    const TileMap map = {{sheetFromText<kTileArt, 1, 1>, constant<kBlinking>},
                         Cells(constant<kOneCell>, 1)};
    Puppet scene;
    scene.onUpdate = [](Tick& tick) { tick.sleep(); };
    scene.onDraw = [&](Renderer& r) { r.drawTileMap(map); };
    Rig rig(scene);
    for (const std::uint32_t time : {0U, 200U, 500U, 700U, 1000U}) {
        rig.engine.turn();
        EXPECT_EQ(rig.engine.stats().time, time);
        EXPECT_TRUE(rig.shows(0, 0, time % 500 == 0 ? Color::White : Color::Red)) << time;
    }
    EXPECT_EQ(rig.frames(), 5);
    EXPECT_EQ(scene.updates, 1);
}

TEST(Statistics, SayWhereTheTimeWent) {
    struct SlowBus final : Extension {
        void onSend(const Rect& area) override {
            *clock += static_cast<Microseconds>(area.width * area.height);
        }
        Microseconds* clock = nullptr;
    } bus;
    Puppet scene;
    Rig rig(scene);
    bus.clock = &rig.platform.clock;
    rig.engine.attach(bus);
    scene.onUpdate = [&](Tick&) { rig.platform.clock += 100; };
    scene.onDraw = [&](Renderer& r) {
        rig.platform.clock += 20;
        r.fillRect(1, 1, 2, 2, Color::Red);
    };
    rig.engine.turn();
    const FrameStats& stats = rig.engine.stats();
    EXPECT_EQ(stats.updateTime, 100U);
    EXPECT_EQ(stats.drawTime, 20U);
    EXPECT_EQ(stats.presentTime, unsigned{kAllPixels});
    EXPECT_EQ(stats.drawCalls, 1);
    EXPECT_EQ(stats.bytes, rig.panel.takeTraffic().bytes);
}

TEST(Statistics, AreLoggedForEachFrameOrEachSecond) {
    for (const auto every : {StatsLog::Every::Frame, StatsLog::Every::Second}) {
        const LogCapture log;
        StatsLog statsLog(every);
        Puppet scene;
        scene.onUpdate = [&](Tick& tick) { tick.attach(statsLog); };
        Rig rig(scene);
        rig.turns(121);
        const bool isEachFrame = every == StatsLog::Every::Frame;
        EXPECT_EQ(log.count(), isEachFrame ? 121 : 2);
        EXPECT_TRUE(log.contains(isEachFrame ? "frame 0: 0 calls, 768 pixels damaged (100.0%)"
                                             : "mean of 60 frames: 0 calls, 0 pixels damaged"))
            << log.text();
    }
}

TEST(Settings, ABadOneIsReportedAndNoGameCodeRuns) {
    std::string diary;
    Puppet scene("a", &diary);
    for (const int rate : {0, -60, 1001}) {
        const LogCapture log;
        Rig rig(Game(scene).updatingAt(rate));
        EXPECT_FALSE(rig.engine.turn());
        EXPECT_TRUE(log.contains("1 to 1000 a second"));
    }
    Puppet other;
    Rig rig(other);
    for (const Game& game : {Game(scene), Game(scene).sized(16, 12).scaled()}) {
        for (const std::size_t bytes : {0, 100, 2000}) {
            const LogCapture log;
            std::vector<std::byte> memory(bytes);
            Engine engine(game, rig.platform, rig.display, memory);
            EXPECT_FALSE(engine.turn());
            EXPECT_EQ(log.count(LogLevel::Error), 1);
        }
    }
    EXPECT_EQ(diary, "");
}

TEST(Settings, AScaledGameKeepsItsSizeAndThePointerFollows) {
    Puppet scene;
    Point pointer;
    scene.onUpdate = [&](Tick& tick) {
        EXPECT_EQ(tick.size, Size({16, 12}));
        pointer = tick.input.pointer();
    };
    scene.onDraw = [&](Renderer& r) { r.drawPixel(pointer.x, pointer.y, Color::Red); };
    Puppet other;
    Rig rig(other);
    EngineOf<16, 12, 8, true> engine(Game(scene).sized(16, 12).withSlots(8).scaled(), rig.platform,
                                     rig.display);
    rig.platform.input.pointer = Point{21, 10};
    engine.turn();
    EXPECT_EQ(pointer, Point({10, 5}));
    EXPECT_TRUE(rig.shows(20, 10, Color::Red) && rig.shows(21, 11, Color::Red));
    EXPECT_TRUE(rig.shows(22, 10, Color::Black));
}

}  // namespace
}  // namespace daub::test
