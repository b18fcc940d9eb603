// A sound board: a song in four tracks, and the ready effects to play over it.
//
// Up and Down choose, A plays, and Left and Right set the volume. The scene sleeps between presses,
// and the music goes on.
#include <daub.h>

#include <algorithm>
#include <array>

using daub::Button;
using daub::Color;
namespace sounds = daub::sounds;

namespace {

constexpr daub::Track kTracks[] = {
    {sounds::kLead, R"(
        E5 - G E  D C D - | C5 - E C  B4 A B - | A4 C5 F - E D C A4 | B4 - D5 - G - . .
        E5 - G E  D C D - | C5 - E A  G  E C - | F5 E  D C D - B4 G | C5 - -  - . . . . )"},
    {sounds::kPluck, "/4 [C4 E G E]4 [A3 C4 E C]4 [F3 A C4 A3]4 [G3 B D4 B3]2 [C4 E G E]2"},
    {sounds::kBass, "[C3 . G2 C3]2 [A2 . E A]2 [F2 . C3 F2]2 G2 . D3 G2 C3 . G2 B"},
    {sounds::kDrums, "C2 v40 C7 v100 C5 v40 C7"},
};
constexpr daub::Song kSong{126, kTracks};

// One cycle of a reedy wave, played round and round: 8-bit samples can be an instrument too.
constexpr std::array<std::uint8_t, 16> kCycle = {128, 236, 250, 188, 160, 196, 178, 120,
                                                 128, 136, 78,  60,  96,  68,  6,   20};
constexpr auto kHorn = daub::Sound::recorded(kCycle, 4186)
                           .looping()
                           .lasting(450)
                           .shaped({40, 100, 70, 120})
                           .withVibrato(30, 6);

struct Pad {
    const char* name;
    daub::Sound sound;
};
constexpr std::array kPads = {
    Pad{"Coin", sounds::kCoin},           Pad{"Jump", sounds::kJump},
    Pad{"Laser", sounds::kLaser},         Pad{"Hit", sounds::kHit},
    Pad{"Explosion", sounds::kExplosion}, Pad{"Power-up", sounds::kPowerUp},
    Pad{"Lose", sounds::kLose},           Pad{"Horn", kHorn},
};
constexpr int kRows = 1 + int{kPads.size()};  // the music's comes first

class SoundBoard : public daub::Scene {
    daub::AudioOf<8> audio_;
    int row_ = 0;
    int volume_ = 70;
    bool hasMusic_ = false;

    void enter(daub::Tick&) override {
        audio_.setVolume(volume_);
        hasMusic_ = audio_.loopMusic(kSong);
    }

    void update(daub::Tick& tick) override {
        const daub::Input& input = tick.input;
        if (const int down = input.repeated(Button::Down) - input.repeated(Button::Up)) {
            row_ = (row_ + down + kRows) % kRows;
        }
        if (const int more = input.repeated(Button::Right) - input.repeated(Button::Left)) {
            volume_ = std::clamp(volume_ + 10 * more, 0, 100);
            audio_.setVolume(volume_);
            audio_.play(sounds::kBlip);
        }
        if (input.pressed(Button::A)) playRow();
        tick.sleep();
    }

    void playRow() {
        if (row_ > 0) {
            audio_.play(kPads[row_ - 1].sound);
        } else if (hasMusic_) {
            audio_.stopMusic();
            hasMusic_ = false;
        } else {
            hasMusic_ = audio_.loopMusic(kSong);
        }
    }

    void draw(daub::Renderer& r) const override {
        const char* const music = hasMusic_ ? "Music: on" : "Music: off";
        r.clear(Color::Navy);
        r.fillRect(4, 4 + 11 * row_, r.width() - 8, 11, Color::Yellow);
        for (int row = 0; row < kRows; ++row) {
            r.drawText(row == 0 ? music : kPads[row - 1].name, 8, 5 + 11 * row,
                       row == row_ ? Color::Navy : Color::White);
        }
        r.drawText("Volume", 8, 112, Color::Gray);
        for (int bar = 0; bar < 10; ++bar) {
            r.fillRect(52 + 7 * bar, 118 - bar, 5, 2 + bar,
                       10 * bar < volume_ ? Color::Green : Color::DarkGray);
        }
    }
};

}  // namespace

daub::Game daub::makeGame() {
    static SoundBoard board;
    return Game(board).named("Audio").sized(128, 128).scaled();
}
