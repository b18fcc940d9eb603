// The Wayland window, against a fake compositor.
#include <daub.h>
#include <gtest/gtest.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "desktop/failure.h"
#include "simulator/window_run.h"
#include "wayland/fake_compositor.h"
#include "wayland/window.h"

namespace daub::test {
namespace {

using host::Picture;

constexpr Size kScreen = {96, 64};

/// Moves a few of its boxes in each update, for as many updates as it is allowed.
class Boxes final : public Scene {
public:
    std::atomic<int> movesLeft = 0;
    std::atomic<int> updates = 0;
    std::atomic<int> width = 0;
    std::atomic<int> wheel = 0;
    std::atomic<Point> pointer = Point{};

private:
    void update(Tick& tick) override {
        width = tick.size.width;
        wheel += tick.input.wheel();
        pointer = tick.input.pointer();
        if (movesLeft > 0) {
            for (int i = random_.between(1, 3); i > 0; --i) {
                boxes_.at(random_.below(8)) =
                    random_.pointIn({-4, -4, tick.size.width, tick.size.height});
            }
            if (random_.chance(1, 20)) tick.forceFullRedraw();
            --movesLeft;
        }
        if (movesLeft == 0) tick.sleep();
        ++updates;
    }

    void draw(Renderer& r) const override {
        r.clear(Color::Navy);
        int color = 2;
        for (const Point box : boxes_) r.fillRect(box.x, box.y, 7, 5, static_cast<Color>(color++));
    }

    Random random_;
    std::array<Point, 8> boxes_{};
};

/// The game in a thread of its own, with a full repaint of each frame that it sends.
class Client final : private Extension {
public:
    Client(FakeCompositor& compositor, int moves, bool isResizable = false, int rate = 500)
        : compositor_(compositor) {
        scene.movesLeft = moves;
        const Game game = Game(scene).updatingAt(rate);
        run_.emplace(
            isResizable ? game.resizable() : game, kScreen, host::Options(),
            [](host::Backend, const auto& settings) { return openWaylandWindow(settings); });
        run_->engine().attach(*this);
        thread_ = std::thread([this] {
            while (run_->engine().turn()) ++turns;
        });
    }
    ~Client() override { close(); }

    void close() {
        if (!thread_.joinable()) return;
        compositor_.close();
        thread_.join();
    }
    void waitForEnd() { thread_.join(); }
    std::string failure() { return run_->window().failure(); }

    Boxes scene;
    std::atomic<int> turns = 0;
    std::atomic<int> frames = 0;
    std::vector<Picture> repaints;

private:
    void afterFrame(const FrameStats& stats) override {
        if (stats.sentPixels == 0) return;
        Engine& engine = run_->engine();
        host::Painting painting(engine.screen().size());
        painting.paint([&](Renderer& r) { engine.draw(r); });
        Picture& picture = repaints.emplace_back(engine.screen().size());
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                picture.row(y)[x] = engine.screen().palette().shown(painting.at({x, y})).rgb888();
            }
        }
        ++frames;
    }

    FakeCompositor& compositor_;
    std::optional<host::WindowRun> run_;
    std::thread thread_;
};

// As large as fits, in the middle, on black.
Picture inWindow(const Picture& screen, Size window) {
    Picture picture(window);
    const Size size = screen.size;
    const int zoom = std::max(std::min(window.width / size.width, window.height / size.height), 1);
    const Rect area = {(window.width - size.width * zoom) / 2,
                       (window.height - size.height * zoom) / 2, size.width * zoom,
                       size.height * zoom};
    const Rect seen = area.intersection(picture.bounds());
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            picture.row(y)[x] = screen.at((x - area.x) / zoom, (y - area.y) / zoom);
        }
    }
    return picture;
}

/// Ends the game, and checks every commit.
Record finish(FakeCompositor& compositor, Client& client) {
    client.close();
    EXPECT_TRUE(
        compositor.waitFor([&](auto& r) { return r.commits.size() == client.repaints.size(); }));
    Record record = compositor.record();
    EXPECT_EQ(record.fault, "");
    EXPECT_EQ(client.failure(), "");
    for (std::size_t i = 0; i < record.commits.size() && !testing::Test::HasFailure(); ++i) {
        const Commit& commit = record.commits[i];
        const Picture expected = inWindow(client.repaints[i], commit.buffer.size);
        EXPECT_TRUE(commit.buffer.pixels == expected.pixels) << "the buffer of commit " << i;
        EXPECT_TRUE(commit.fromDamage.pixels == expected.pixels) << "the damage of commit " << i;
    }
    return record;
}

bool waitForCommits(const FakeCompositor& compositor, std::size_t count) {
    return compositor.waitFor([=](auto& r) { return r.commits.size() >= count; });
}

bool waitForBuffer(const FakeCompositor& compositor, Size size) {
    return compositor.waitFor(
        [=](auto& r) { return !r.commits.empty() && r.commits.back().buffer.size == size; });
}

bool waitForUpdates(const FakeCompositor& compositor, const Client& client, int count) {
    const int target = client.scene.updates + count;
    return compositor.waitFor([&](auto&) { return client.scene.updates >= target; });
}

bool answersPing(FakeCompositor& compositor) {
    const int pongs = compositor.record().pongs;
    compositor.ping();
    return compositor.waitFor([=](auto& r) { return r.pongs > pongs; });
}

constexpr int kForEver = 1 << 30;

void expectExactWith(Release release, int buffers) {
    FakeCompositor compositor(release);
    Client client(compositor, kForEver);
    ASSERT_TRUE(waitForCommits(compositor, 150));
    const Record record = finish(compositor, client);
    EXPECT_EQ(record.buffers, buffers);

    int damaged = 0;
    for (const Commit& commit : record.commits) {
        for (const Rect& r : commit.damage) damaged += r.width * r.height;
    }
    EXPECT_LT(damaged,
              static_cast<int>(record.commits.size()) * kScreen.width * kScreen.height * 3 / 4);
}

TEST(Wayland, OneBufferServesACompositorThatCopies) { expectExactWith(Release::AtOnce, 1); }
TEST(Wayland, AnOlderBufferIsBroughtUpToDate) { expectExactWith(Release::OnNextCommit, 2); }
TEST(Wayland, BuffersMayComeBackLateAndOutOfOrder) {
    expectExactWith(Release::LateAndOutOfOrder, 3);
}

TEST(Wayland, BuffersThatNeverComeBackAreLeftAloneAndTheGameGoesOn) {
    FakeCompositor compositor(Release::Never);
    Client client(compositor, kForEver);
    ASSERT_TRUE(waitForCommits(compositor, 3));
    ASSERT_TRUE(waitForUpdates(compositor, client, 100));
    EXPECT_EQ(compositor.record().commits.size(), 3U);

    compositor.setRelease(Release::OnNextCommit);
    ASSERT_TRUE(waitForCommits(compositor, 10));
    EXPECT_EQ(finish(compositor, client).buffers, 3);
}

TEST(Wayland, AHiddenWindowIsNotDrawnButItsGameGoesOn) {
    FakeCompositor compositor(Release::OnNextCommit);
    compositor.setHidden(true);
    Client client(compositor, 600);
    ASSERT_TRUE(compositor.waitFor([&](auto&) { return client.scene.movesLeft == 0; }));
    EXPECT_TRUE(answersPing(compositor));
    EXPECT_EQ(client.frames, 1);

    // It is asleep now, with a frame put off.
    const int turns = client.turns;
    for (int i = 0; i < 20; ++i) EXPECT_TRUE(answersPing(compositor));
    EXPECT_LE(client.turns, turns + 1);
    EXPECT_LE(client.turns, client.scene.updates + 2);

    compositor.setHidden(false);
    ASSERT_TRUE(waitForCommits(compositor, 2));
    EXPECT_EQ(finish(compositor, client).commits.size(), 2U);
}

TEST(Wayland, ASlowGameNoticesThatItHasBeenHidden) {
    FakeCompositor compositor(Release::OnNextCommit);
    Client client(compositor, kForEver, false, 20);
    ASSERT_TRUE(waitForCommits(compositor, 3));
    compositor.setHidden(true);
    ASSERT_TRUE(waitForUpdates(compositor, client, 25));
    const int frames = client.frames;
    ASSERT_TRUE(waitForUpdates(compositor, client, 5));
    EXPECT_LE(client.frames, frames + 1);

    compositor.setHidden(false);
    ASSERT_TRUE(waitForCommits(compositor, frames + 3));
    finish(compositor, client);
}

TEST(Wayland, CtrlCClosesTheWindowOfASleepingGameAndThenHasItsUsualMeaning) {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    FakeCompositor compositor(Release::AtOnce);
    {
        Client client(compositor, 0);
        ASSERT_TRUE(waitForCommits(compositor, 1));
        std::raise(SIGINT);
        client.waitForEnd();
        EXPECT_EQ(client.failure(), "");
        EXPECT_EQ(std::signal(SIGINT, SIG_DFL), SIG_DFL);
    }
    EXPECT_EQ(std::signal(SIGTERM, SIG_DFL), SIG_DFL);
}

TEST(Wayland, AHiddenWindowCanBeClosed) {
    FakeCompositor compositor(Release::OnNextCommit);
    compositor.setHidden(true);
    Client client(compositor, kForEver);
    ASSERT_TRUE(waitForUpdates(compositor, client, 10));
    EXPECT_EQ(finish(compositor, client).commits.size(), 1U);
}

TEST(Wayland, ASleepingGameAnswersAConfigureOfTheSameSizeWithoutAPicture) {
    FakeCompositor compositor(Release::OnNextCommit);
    Client client(compositor, 0);
    ASSERT_TRUE(waitForCommits(compositor, 1));
    const int bare = compositor.record().bareCommits;
    compositor.configure(kScreen);
    ASSERT_TRUE(compositor.waitFor([=](auto& r) { return r.bareCommits > bare; }));
    EXPECT_EQ(client.scene.updates, 1);
    EXPECT_EQ(finish(compositor, client).commits.size(), 1U);
}

TEST(Wayland, AGameOfAFixedSizeIsEnlargedAndCentred) {
    FakeCompositor compositor(Release::LateAndOutOfOrder);
    Client client(compositor, kForEver);
    for (const Size size : {Size{301, 140}, Size{97, 200}, Size{192, 128}, kScreen}) {
        compositor.configure(size);
        ASSERT_TRUE(waitForBuffer(compositor, size));
        ASSERT_TRUE(waitForCommits(compositor, compositor.record().commits.size() + 8));
    }
    EXPECT_EQ(client.scene.width, kScreen.width);
    finish(compositor, client);
}

TEST(Wayland, AResizableGameIsWokenWithTheNewSizeEvenIfItsLastFrameWasNotShown) {
    FakeCompositor compositor(Release::Never);
    compositor.setHidden(true);
    Client client(compositor, 0, true);
    for (const Size size : {Size{201, 77}, Size{64, 300}, Size{130, 131}, Size{80, 80}}) {
        compositor.configure(size);
        ASSERT_TRUE(waitForBuffer(compositor, size));
        EXPECT_EQ(client.scene.width, size.width);
    }
    finish(compositor, client);
}

TEST(Wayland, OnADenseOutputTheBufferGrowsAndTheGameDoesNot) {
    FakeCompositor compositor(Release::OnNextCommit);
    Client client(compositor, kForEver, true);
    ASSERT_TRUE(compositor.waitFor([](auto& r) { return r.hasPointer && !r.commits.empty(); }));
    compositor.setOutputScale(3);
    ASSERT_TRUE(waitForBuffer(compositor, {3 * kScreen.width, 3 * kScreen.height}));
    compositor.movePointer(40.9, 17.2);
    EXPECT_TRUE(compositor.waitFor([&](auto&) {
        return client.scene.pointer.load() == Point{40, 17};
    }));
    EXPECT_EQ(client.scene.width, kScreen.width);
    EXPECT_EQ(finish(compositor, client).commits.back().scale, 3);
}

TEST(Wayland, ATouchpadsScrollingAddsUpToNotches) {
    FakeCompositor compositor(Release::AtOnce);
    Client client(compositor, 0);
    ASSERT_TRUE(compositor.waitFor([](auto& r) { return r.hasPointer; }));
    compositor.movePointer(5, 5);
    for (int i = 0; i < 10; ++i) compositor.scroll(-2.5);
    compositor.movePointer(6, 6);
    ASSERT_TRUE(compositor.waitFor([&](auto&) {
        return client.scene.pointer.load() == Point{6, 6};
    }));
    EXPECT_EQ(client.scene.wheel, 2);
}

TEST(Wayland, ACompositorThatGoesAwayEndsASleepingGame) {
    FakeCompositor compositor(Release::AtOnce);
    Client client(compositor, 0);
    ASSERT_TRUE(waitForCommits(compositor, 1));
    compositor.disconnect();
    client.close();
    EXPECT_EQ(client.failure(), "the Wayland compositor has gone away");
}

TEST(Wayland, WithNoCompositorTheMessageNamesTheWayOut) {
    setenv("WAYLAND_DISPLAY", DAUB_EMPTY_FOLDER "/none", 1);
    try {
        host::openWaylandWindow({"test", kScreen});
        FAIL();
    } catch (const host::Failure& failure) {
        EXPECT_NE(std::string(failure.what()).find("--backend sdl"), std::string::npos);
    }
}

TEST(Canvas, ScatteredDamageIsMergedToABoundedNumberOfRectangles) {
    FakeCompositor compositor(Release::AtOnce);
    const auto window = host::openWaylandWindow({"test", {1200, 600}});
    std::vector<std::byte> memory(Screen::bytesFor(window->info().size, 4096));
    Screen screen(*window, memory, 4096);
    screen.present([](Renderer&) {});
    screen.present([](Renderer& r) {
        for (int i = 0; i < 450; ++i) r.fillRect(i % 15 * 80, i / 15 * 16, 8, 8, Color::White);
    });
    ASSERT_TRUE(waitForCommits(compositor, 2));
    const Commit commit = compositor.record().commits.back();
    EXPECT_GT(screen.stats().windows, static_cast<int>(host::Canvas::kMostRects));
    EXPECT_LE(commit.damage.size(), host::Canvas::kMostRects);
    EXPECT_EQ(
        std::count(commit.fromDamage.pixels.begin(), commit.fromDamage.pixels.end(), 0xFFFFFF),
        450 * 64);
}

// From a few rectangles to so many that a buffer stops keeping count.
TEST(Canvas, OlderBuffersCatchUpWithAnyAmountOfDamage) {
    constexpr Size kLarge = {900, 600};
    FakeCompositor compositor(Release::LateAndOutOfOrder);
    const auto window = host::openWaylandWindow({"test", kLarge});
    std::vector<std::byte> memory(Screen::bytesFor(kLarge, 4096));
    Screen screen(*window, memory, 4096);
    Random random;
    std::vector<Point> dots(400);
    std::size_t frames = 0;
    for (const int moves : {400, 3, 20, 400, 400, 400, 1, 40, 2, 100, 0, 5, 5}) {
        for (int i = 0; i < moves; ++i) dots[i] = random.pointIn({0, 0, 890, 590});
        if (moves == 0) screen.forceFullRedraw();
        while (!window->isReadyForFrame()) window->waitUntil(kNever, Wake::OnTime);
        screen.present([&](Renderer& r) {
            for (const Point dot : dots) r.fillRect(dot.x, dot.y, 9, 9, Color::White);
        });
        Picture expected(kLarge);
        for (const Point dot : dots) {
            for (int y = 0; y < 9; ++y) std::fill_n(expected.row(dot.y + y) + dot.x, 9, 0xFFFFFF);
        }
        ASSERT_TRUE(waitForCommits(compositor, ++frames));
        EXPECT_TRUE(compositor.waitFor([&](const Record& r) {
            EXPECT_TRUE(r.commits.back().buffer.pixels == expected.pixels) << frames;
            return true;
        }));
    }
    EXPECT_EQ(compositor.record().fault, "");
}

TEST(InputQueue, AQuickDragAndQuickTypingKeepTheirOrderAndPlaces) {
    host::InputQueue queue;
    queue.moveMouse({1, 1}, kScreen);
    queue.moveMouse({2, 2}, kScreen);
    queue.setMouseButton(Button::Pointer, true);
    queue.moveMouse({200, 3}, kScreen);
    queue.setMouseButton(Button::Pointer, false);
    queue.type('a');
    queue.type('b');
    queue.quit();

    const RawInput press = queue.read();
    EXPECT_TRUE(press.down.has(Button::Pointer) && press.pointer == (Point{2, 2}));
    const RawInput release = queue.read();
    EXPECT_TRUE(release.down.isEmpty() && release.pointer == (Point{200, 3}));
    EXPECT_EQ(queue.read().typed, U'a');
    EXPECT_EQ(queue.read().typed, U'b');
    EXPECT_TRUE(queue.read().wantsToQuit);
    EXPECT_FALSE(queue.hasNews());
}

}  // namespace
}  // namespace daub::test
