// Memory in a running game: entities, scene arenas, the guard, the pretend heap and the overlay.
#include <gtest/gtest.h>

#include <cstdlib>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "memory/game_heap.h"
#include "memory/game_rig.h"
#include "support/log_capture.h"

namespace daub {
namespace {

using host::GameHeap;
using host::PretendHeap;
using test::GameRig;
using test::LogCapture;

/// Stops the compiler from leaving an allocation out.
template <class T>
T* kept(T* block) {
    asm volatile("" : : "r"(block) : "memory");
    return block;
}

/// A scene whose functions a test can swap.
struct Stage : Scene {
    void enter(Tick& tick) override { onEnter(tick); }
    void update(Tick& tick) override {
        onUpdate(tick);
        entities.update(tick);
    }
    void draw(Renderer& r) const override {
        onDraw();
        entities.draw(r);
    }

    std::function<void(Tick&)> onEnter = [](Tick&) {};
    std::function<void(Tick&)> onUpdate = [](Tick&) {};
    std::function<void()> onDraw = [] {};
    Entities entities;
};

template <class Action>
void inNextUpdate(GameRig<>& rig, Stage& stage, Action action) {
    stage.onUpdate = action;
    rig.turn();
    stage.onUpdate = [](Tick&) {};
}

struct Dot : Entity {
    explicit Dot(int column) : x(column) {}
    void draw(Renderer& r) const override { r.drawPixel(x, 0, Color::White); }
    int x;
};

/// Falls, and releases itself.
struct Spark : Entity {
    Spark(Pool<Spark>& home, Point start, int updates) : pool(home), at(start), life(updates) {}
    void update(Tick& /*tick*/) override {
        ++at.y;
        if (--life == 0) pool.release(this);
    }
    void draw(Renderer& r) const override { r.drawPixel(at.x, at.y, Color::White); }

    Pool<Spark>& pool;
    Point at;
    int life;
};

TEST(Ownership, AnEntityLeavesTheSceneAndThePictureWhoeverOwnedIt) {
    Stage stage;
    PoolOf<Dot, 1> pool;
    ArenaOf<128> arena;
    auto unique = std::make_unique<Dot>(2);
    Dot* pooled = pool.acquire(0);
    for (Dot* dot : {pooled, arena.make<Dot>(1), unique.get()}) stage.entities.add(*dot);
    GameRig<> rig(stage);
    rig.turn();
    for (int x = 0; x < 3; ++x) EXPECT_EQ(rig.display.pixel(x, 0), Color::White);

    pool.release(pooled);
    arena.reset();
    unique.reset();
    EXPECT_EQ(stage.entities.size(), 0);
    rig.turn();
    for (int x = 0; x < 3; ++x) EXPECT_EQ(rig.display.pixel(x, 0), Color::Black);
}

struct ArenaStage : Stage {
    explicit ArenaStage(Arena& memory) : arena(*this, memory) {
        onEnter = [this](Tick&) { entities.add(*arena.make<Dot>(0)); };
    }
    SceneArena arena;
};

TEST(SceneArena, EachSceneOnTheStackTakesAwayItsOwnWhenItEnds) {
    LogCapture log;
    ArenaOf<512> memory;
    ArenaStage level(memory);
    ArenaStage menu(memory);
    GameRig<> rig(level);
    rig.turn();
    const std::size_t one = memory.used();

    inNextUpdate(rig, level, [&](Tick& tick) { tick.scenes.push(menu); });
    EXPECT_EQ(memory.used(), 2 * one);
    EXPECT_EQ(level.arena.make<int>(), nullptr);  // it would die with the menu
    EXPECT_TRUE(log.contains("a scene above has the arena"));

    inNextUpdate(rig, menu, [](Tick& tick) { tick.scenes.pop(); });
    EXPECT_EQ(menu.entities.size(), 0);
    EXPECT_EQ(level.entities.size(), 1);
    EXPECT_EQ(menu.arena.make<int>(), nullptr);
    EXPECT_TRUE(log.contains("its scene is not running"));

    inNextUpdate(rig, level, [&](Tick& tick) { tick.scenes.replace(level); });
    EXPECT_EQ(level.entities.size(), 1);
    EXPECT_EQ(memory.used(), one);
    inNextUpdate(rig, level, [](Tick& tick) { tick.quit(); });
    EXPECT_EQ(memory.used(), 0U);
}

TEST(SceneArena, ASceneThatIsDestroyedOnTheStackGivesItsMemoryBack) {
    ArenaOf<512> memory;
    auto level = std::make_unique<ArenaStage>(memory);
    GameRig<> rig(*level);
    rig.turn();
    EXPECT_GT(memory.used(), 0U);
    level.reset();
    EXPECT_EQ(memory.used(), 0U);
}

TEST(AllocationCounter, SeesEveryWayToAllocate) {
    const std::align_val_t wide{64};
    void* aligned = nullptr;
    const host::AllocationCounter counter;
    delete kept(new char);
    delete[] kept(new (std::nothrow) char[2]);
    operator delete(kept(operator new(4, wide)), wide);
    std::free(kept(std::realloc(kept(std::malloc(8)), 16)));
    std::free(kept(std::calloc(4, 8)));
    std::free(kept(std::aligned_alloc(64, 64)));
    ASSERT_EQ(posix_memalign(&aligned, 64, 128), 0);
    std::free(kept(aligned));
    kept(std::string(255, 'x').data());
    EXPECT_EQ(counter.count(), 9);
    EXPECT_EQ(counter.bytes(), 511U);
}

[[gnu::noinline]] void allocateCarelessly(std::size_t size) { delete[] kept(new char[size]); }

TEST(Guard, ReportsUpdateAndDrawOnceEachWithTheSizeAndTheStack) {
    LogCapture log;
    Stage stage;
    stage.onUpdate = [](Tick&) { allocateCarelessly(123); };
    stage.onDraw = [] { std::free(kept(std::malloc(45))); };
    GameRig<> rig(stage);
    GameHeap heap;
    rig.engine.attach(heap);
    rig.turn(10);

    EXPECT_EQ(heap.allocationsInLoop(), 20);
    EXPECT_EQ(log.count(), 2);
    EXPECT_TRUE(log.contains("update allocated 123 bytes")) << log.text();
    EXPECT_TRUE(log.contains("draw allocated 45 bytes"));
    EXPECT_TRUE(log.contains("allocateCarelessly")) << log.text();
    EXPECT_FALSE(log.contains("GameHeap"));
}

TEST(Guard, LetsASceneAllocateAsItEnters) {
    LogCapture log;
    Stage stage;
    stage.onEnter = [](Tick&) { allocateCarelessly(8); };
    GameRig<> rig(stage);
    GameHeap heap;
    rig.engine.attach(heap);
    inNextUpdate(rig, stage, [&](Tick& tick) { tick.scenes.replace(stage); });
    allocateCarelessly(8);
    EXPECT_EQ(heap.allocationsInLoop(), 0);
    EXPECT_EQ(log.count(), 0);
}

TEST(Monitor, FiguresThatADesktopCannotGiveAreAbsent) {
    const GameHeap heap;
    EXPECT_FALSE(freeHeap() || lowestFreeHeap() || largestFreeBlock() || lowestFreeStack());
    LowMemoryAlarm alarm(SIZE_MAX, [](std::size_t) { ADD_FAILURE(); });
    alarm.check();
}

TEST(Monitor, AGameMeetsTheLimitOfThePretendHeap) {
    LogCapture log;
    Stage stage;
    std::array<std::unique_ptr<char[]>, 4> blocks;
    host::StartUpRecorder recorder;
    for (auto& block : blocks) block = std::make_unique<char[]>(1020);
    const PretendHeap startUp = recorder.finish();
    GameHeap heap;
    EXPECT_FALSE(heap.pretend(4095, startUp));
    ASSERT_TRUE(heap.pretend(4096, startUp));
    EXPECT_EQ(freeHeap(), 0U);
    blocks[0].reset();
    blocks[2].reset();
    EXPECT_EQ(freeHeap(), 2048U);
    EXPECT_EQ(largestFreeBlock(), 1020U);
    EXPECT_EQ(lowestFreeHeap(), 0U);

    GameRig<> rig(stage);
    rig.engine.attach(heap);
    bool isNull = false;
    bool hasThrown = false;
    stage.onEnter = [&](Tick&) {
        isNull = kept(std::malloc(1500)) == nullptr;
        try {
            allocateCarelessly(1500);
        } catch (const std::bad_alloc&) {
            hasThrown = true;
        }
    };
    rig.turn();
    EXPECT_TRUE(isNull && hasThrown);
    EXPECT_EQ(heap.refusals(), 2);
    EXPECT_EQ(log.count(), 1);
    EXPECT_TRUE(
        log.contains("1500 bytes do not fit the pretend heap, which has 2048 free and a "
                     "largest block of 1020"));
}

TEST(Monitor, TheAlarmRingsOnceForEachFallAndForADipBetweenChecks) {
    std::vector<std::size_t> rings;
    GameHeap heap;
    ASSERT_TRUE(heap.pretend(1000));
    Extension& engineSide = heap;
    LowMemoryAlarm alarm(500, [&](std::size_t left) { rings.push_back(left); });
    std::unique_ptr<char[]> block;
    const auto hold = [&](std::size_t size) {
        block.reset();
        engineSide.onGameCode(GameCode::SceneChange);
        block = std::make_unique<char[]>(size - 4);
        engineSide.onGameCode(GameCode::None);
    };
    for (const std::size_t size : {500, 600, 700, 100, 600, 100}) {
        hold(size);
        alarm.check();
        alarm.check();
    }
    hold(900);
    block.reset();
    alarm.check();
    alarm.check();
    EXPECT_EQ(rings, (std::vector<std::size_t>{400, 400, 100}));
}

TEST(PretendHeap, KeepsItsBooksUnderRandomUse) {
    constexpr std::size_t kBytes = 8192;
    PretendHeap heap;
    ASSERT_TRUE(heap.limitTo(kBytes));
    Random random(3);
    std::array<std::size_t, 64> taken{};
    std::size_t total = 0;
    int refusals = 0;
    for (int step = 0; step < 20'000; ++step) {
        std::size_t& block = taken[random.below(64)];
        heap.remove(&block);
        total -= std::exchange(block, 0);
        const auto size = static_cast<std::size_t>(random.below(400));
        const std::size_t payload = std::max<std::size_t>(12, (size + 3) / 4 * 4);
        const bool fits = payload <= heap.largestFreeBlock();
        ASSERT_EQ(heap.add(&block, size), fits);
        if (fits) total += block = payload + 4;
        if (!fits) ++refusals;
        ASSERT_EQ(heap.freeBytes(), kBytes - total);
    }
    EXPECT_GT(refusals, 0);
    EXPECT_FALSE(heap.fits(SIZE_MAX));
    for (const std::size_t& block : taken) heap.remove(&block);
    EXPECT_EQ(heap.largestFreeBlock(), kBytes - 4);
}

TEST(Overlay, ShowsRateLoadHeapAndBytes) {
    Stage stage;
    Dot dot(0);
    stage.entities.add(dot);
    GameRig<128, 128> rig(stage);
    DebugOverlay overlay(DebugOverlay::Corner::BottomRight);
    rig.engine.attach(overlay);
    stage.onUpdate = [&](Tick&) { rig.platform.time += 4167; };
    rig.turn();
    EXPECT_EQ(overlay.text(), "fps       -\ncpu       -\nheap      -\nsent      -");

    GameHeap heap;
    ASSERT_TRUE(heap.pretend(123'456));
    rig.turn(60);
    EXPECT_EQ(overlay.text(), "fps      60\ncpu     25%\nheap 123456\nsent      0");
    std::uint32_t bytes = 0;
    for (int frame = 0; frame < 59; ++frame, bytes += rig.engine.stats().bytes) {
        ++dot.x;
        rig.turn();
    }
    rig.turn();
    EXPECT_GT(bytes, 60U);
    EXPECT_EQ(overlay.text().substr(40), Text<>(Padded{(bytes + 30) / 60, 7, ' '}).view());
    EXPECT_EQ(rig.wrongPixels(), 0);
}

TEST(Overlay, RepaintsOnlyTheDigitThatChanged) {
    Stage stage;
    GameRig<128, 128> rig(stage);
    DebugOverlay overlay;
    rig.engine.attach(overlay);
    GameHeap heap;
    ASSERT_TRUE(heap.pretend(1'234'000));
    rig.turn(61);
    rig.display.written = {};
    rig.turn(60);
    EXPECT_TRUE(rig.display.written.isEmpty());

    ASSERT_TRUE(heap.pretend(1'235'000));
    rig.turn(60);
    EXPECT_NE(overlay.text().find("heap  1206K"), std::string_view::npos) << overlay.text();
    EXPECT_FALSE(rig.display.written.isEmpty());
    EXPECT_LE(rig.display.written.width, 6);
    EXPECT_LE(rig.display.written.height, Font().lineHeight());
}

TEST(Overlay, WakesASleepingSceneOnceASecondAndStaysLiveIfItNeverDraws) {
    Stage stage;
    int updates = 0;
    stage.onUpdate = [&](Tick& tick) {
        ++updates;
        tick.skipDrawing();
        tick.sleep();
    };
    GameRig<128, 128> rig(stage);
    DebugOverlay overlay;
    rig.engine.attach(overlay);
    rig.turn(10);
    EXPECT_EQ(updates, 10);
    EXPECT_GE(rig.platform.time, 10'000'000U);
    EXPECT_LT(rig.platform.time, 10'200'000U);
    EXPECT_EQ(overlay.text(), "fps       1\ncpu      0%\nheap      -\nsent      0");
    EXPECT_EQ(rig.engine.stats().bytes, 0U);
    EXPECT_EQ(rig.wrongPixels(), 0);
}

/// Fills an arena as it enters, keeps a pool churning, and soon gives way to another.
struct Churn : Scene {
    Churn(Arena& memory, Random& dice, Kind kind)
        : Scene(kind), arena(*this, memory), random(dice) {}

    void enter(Tick& /*tick*/) override {
        ++visits;
        updatesLeft = random.between(1, 200);
        for (int i = random.between(1, 4); i > 0; --i) {
            if (Dot* dot = arena.make<Dot>(random.below(16))) entities.add(*dot);
        }
        if (auto* picture = arena.make<ImageBufferOf<2, 2, 4>>()) {
            picture->fill([&](int, int) { return random.below(16); });
            sprite = picture->image();
        }
    }
    void leave(Tick& /*tick*/) override {
        sparks.clear();
        sprite = {};
    }
    void update(Tick& tick) override {
        if (random.chance(1, 2)) {
            Spark* spark =
                sparks.acquire(sparks, random.pointIn({0, 0, 16, 4}), 1 + random.below(5));
            if (spark != nullptr) entities.add(*spark);
        }
        entities.update(tick);
        if (--updatesLeft > 0) return;
        updatesLeft = 10;
        if (next == nullptr) {
            tick.scenes.pop();
        } else if (random.chance(1, 3)) {
            tick.scenes.push(*menu);
        } else {
            tick.scenes.replace(*next);
        }
    }
    void draw(Renderer& r) const override {
        entities.draw(r);
        r.drawSprite(sprite, 3, 3);
    }

    SceneArena arena;
    Random& random;
    PoolOf<Spark, 3> sparks;
    Entities entities;
    Image sprite;
    Scene* next = nullptr;
    Scene* menu = nullptr;
    int updatesLeft = 0;
    int visits = 0;
};

TEST(Endurance, AMillionFramesOfChurnAllocateNothingAndGrowNothing) {
    LogCapture log;
    ArenaOf<800> memory;
    Random random(11);
    Churn first(memory, random, Scene::Kind::Opaque);
    Churn second(memory, random, Scene::Kind::Opaque);
    Churn menu(memory, random, Scene::Kind::Overlay);
    first.next = &second;
    second.next = &first;
    first.menu = second.menu = &menu;
    GameRig<16, 8> rig(first);
    const auto marks = [&] {
        return std::array<std::size_t, 2>{memory.highWater(),
                                          static_cast<std::size_t>(menu.sparks.highWater())};
    };

    const host::AllocationCounter allocations;
    std::array<std::size_t, 2> earlyMarks{};
    for (int thousand = 1; thousand <= 1000; ++thousand) {
        rig.turn(1000);
        ASSERT_EQ(rig.wrongPixels(), 0) << "at frame " << rig.engine.stats().number;
        for (const Churn* scene : {&first, &second, &menu}) {
            ASSERT_LE(scene->entities.size(), scene->sparks.size() + 4);
        }
        if (thousand == 100) earlyMarks = marks();
    }
    EXPECT_EQ(allocations.count(), 0);
    EXPECT_EQ(rig.engine.stats().number, 1'000'000U);
    EXPECT_EQ(marks(), earlyMarks);
    EXPECT_GT(std::min({first.visits, second.visits, menu.visits}), 1000);
    EXPECT_GT(std::min(first.sparks.refusals(), memory.refusals()), 0);
    EXPECT_EQ(log.count(LogLevel::Error), 0) << log.text();

    struct Quit : Extension {
        void afterUpdate(Tick& tick) override { tick.quit(); }
    } quit;
    rig.engine.attach(quit);
    rig.turn();
    EXPECT_EQ(memory.used(), 0U);
    EXPECT_EQ(first.entities.size() + second.entities.size() + menu.entities.size(), 0);
    EXPECT_TRUE(memory.isIntact() && first.sparks.isIntact());
}

}  // namespace
}  // namespace daub
