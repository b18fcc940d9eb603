// The window's picture and devices, under SDL's driver that needs no display.
#include "sdl/window.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include "engine/rig.h"
#include "simulator/view.h"

namespace daub::test {
namespace {

using host::View;

class Window : public testing::Test {
protected:
    void SetUp() override {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        scene.onDraw = [](Renderer& r) {
            r.clear(Color::Blue);
            r.drawPixel(31, 0, Color::Red);
        };
        host::Options options;
        options.scale = 10;
        frontend = host::openSdlWindow(rig.panel, Game(scene), options);
        for (Uint32 id = 1; window == nullptr && id < 100; ++id) window = SDL_GetWindowFromID(id);
        ASSERT_NE(window, nullptr);
        rig.engine.turn();
        frontend->show(rig.panel.takeTraffic(), rig.engine.stats());
        read();
    }

    RawInput read() { return frontend->readInput(0); }
    static void send(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1); }
    static void key(SDL_Scancode code, bool isDown) {
        SDL_Event event{isDown ? SDL_KEYDOWN : SDL_KEYUP};
        event.key.keysym.scancode = code;
        send(event);
    }
    static void mouse(Point place, bool isDown) {
        SDL_Event event{};
        event.button = {isDown ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                        0,
                        0,
                        0,
                        SDL_BUTTON_LEFT,
                        static_cast<Uint8>(isDown),
                        1,
                        0,
                        place.x,
                        place.y};
        send(event);
    }
    std::vector<std::uint32_t> pixels() const {
        const SDL_Surface* const surface = SDL_GetWindowSurface(window);
        const auto* const first = static_cast<const std::uint32_t*>(surface->pixels);
        return {first, first + std::ptrdiff_t{surface->w} * surface->h};
    }

    Puppet scene;
    Rig rig{scene};
    std::unique_ptr<host::Frontend> frontend;
    SDL_Window* window = nullptr;
};

TEST_F(Window, AStillPictureComesBackWholeAfterItWasLost) {
    const auto picture = pixels();
    EXPECT_EQ(picture[9 * 320 + 310], kDefaultColors[8].rgb888());
    std::vector<SDL_Event> events = {{SDL_RENDER_DEVICE_RESET}};
    for (const auto what : {SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_RESTORED,
                            SDL_WINDOWEVENT_SHOWN, SDL_WINDOWEVENT_SIZE_CHANGED}) {
        events.push_back({SDL_WINDOWEVENT});
        events.back().window.event = what;
    }
    for (const SDL_Event& event : events) {
        SDL_FillRect(SDL_GetWindowSurface(window), nullptr, 0x123456);
        read();
        EXPECT_EQ(pixels()[0], 0x123456U) << "only what changed is copied";
        send(event);
        frontend->waitUntil(0, Wake::OnInput);
        EXPECT_EQ(pixels(), picture);
    }
}

TEST_F(Window, ALargerOneCentresAWholeScaleAndThePointerFollows) {
    SDL_SetWindowSize(window, 700, 48 + 490);  // 20 times, from (30, 5)
    mouse({30 + 31 * 20, 5 + 19}, true);
    EXPECT_EQ(read().pointer, Point({31, 0}));
    const auto picture = pixels();
    EXPECT_EQ(std::count(picture.begin(), picture.end(), kDefaultColors[8].rgb888()), 20 * 20);
    EXPECT_EQ(picture[5 * 700 + 650], kDefaultColors[8].rgb888());

    mouse({29, 5}, false);
    EXPECT_EQ(read().pointer, Point({-1, 0})) << "a drag may end off the glass";
    mouse({29, 5}, true);
    const RawInput outside = read();
    EXPECT_TRUE(outside.down.isEmpty() && !outside.pointer) << "but not begin there";
}

TEST_F(Window, QuickClicksKeepTheirOwnPlaces) {
    for (const Point place : {Point{10, 10}, Point{200, 100}}) {
        mouse(place, true);
        mouse(place, false);
    }
    for (const Point place : {Point{1, 1}, Point{20, 10}}) {
        for (const bool isDown : {true, false}) {
            const RawInput input = read();
            EXPECT_EQ(input.down.has(Button::Pointer), isDown);
            EXPECT_EQ(input.pointer, place);
        }
    }
}

TEST_F(Window, QuickTapsAreAllSeenAndEndAWait) {
    for (const bool isDown : {true, false, true, false}) key(SDL_SCANCODE_Z, isDown);
    for (const bool isDown : {true, false, true, false}) {
        frontend->waitUntil(kNever, Wake::OnInput);
        EXPECT_EQ(read().down.has(Button::A), isDown);
    }
}

TEST_F(Window, AButtonIsDownWhileEitherOfItsKeysIs) {
    key(SDL_SCANCODE_W, true);
    key(SDL_SCANCODE_UP, true);
    key(SDL_SCANCODE_W, false);
    EXPECT_TRUE(read().down.has(Button::Up));
    EXPECT_TRUE(read().down.has(Button::Up));
}

TEST_F(Window, AGameControllerCanBePluggedInUsedAndPulledOut) {
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    read();
    SDL_Joystick* const pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ASSERT_NE(pad, nullptr) << "the window opens it";

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    const Buttons down = read().down;
    EXPECT_TRUE(down.has(Button::B) && down.has(Button::Up) && !down.has(Button::A));
    for (const auto& [tilt, isLeft] : std::initializer_list<std::pair<Sint16, bool>>{
             {-14000, false}, {-32768, true}, {-14000, true}, {-3000, false}}) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, tilt);
        EXPECT_EQ(read().down.has(Button::Left), isLeft) << tilt;
    }
    SDL_JoystickDetachVirtual(device);
    EXPECT_TRUE(read().down.isEmpty());
}

// A copy that is kept up only from the changes must equal a view that is painted afresh.
TEST(View, ReportsEveryChangeAtAnySizeWithTheOverlayOnOrOff) {
    Random random(9);
    Puppet scene;
    std::array<Rect, 3> boxes;
    scene.onDraw = [&](Renderer& r) {
        for (const Rect& box : boxes) r.fillRect(box, static_cast<Color>(box.width));
    };
    Rig rig(scene);
    View view(rig.panel, {100, 130}, false);
    host::Picture copy(view.picture().size);
    bool showsOverlay = false;
    for (std::uint32_t frame = 0; frame < 150; ++frame) {
        boxes.at(frame % 3) = {random.below(32), random.below(24), random.below(12),
                               random.below(12)};
        rig.engine.turn();
        const host::Traffic& traffic = rig.panel.takeTraffic();
        view.show(traffic, frame * 1000);
        if (random.chance(1, 8)) {
            view.toggleOverlay();
            showsOverlay = !showsOverlay;
        }
        if (random.chance(1, 8)) {
            copy = host::Picture({random.between(1, 130), random.between(1, 150)});
            view.resize(copy.size);
        }
        for (const Rect& change : view.takeChanges()) {
            ASSERT_TRUE(copy.bounds().contains(change));
            for (int y = change.y; y < change.bottom(); ++y) {
                std::copy_n(&view.picture().at(change.x, y), change.width, copy.row(y) + change.x);
            }
        }
        View fresh(rig.panel, copy.size, showsOverlay);
        fresh.show(traffic, 0);
        ASSERT_EQ(copy.pixels, fresh.picture().pixels) << "frame " << frame;
    }
}

}  // namespace
}  // namespace daub::test
