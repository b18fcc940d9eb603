// --record, judged by decoding the file as a browser would.
#include <gif_lib.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <random>

#include "engine/rig.h"
#include "simulator/gif_file.h"
#include "simulator/session.h"

namespace daub::test {
namespace {

namespace fs = std::filesystem;
using host::GifFile;
using host::Picture;

/// What a viewer shows from `start` until `end`, in hundredths of a second.
struct Shown {
    Picture picture;
    Rect box;
    int start;
    int end;
};

std::vector<Shown> decode(const fs::path& file) {
    GifFileType* const gif = DGifOpenFileName(file.c_str(), nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a whole GIF");
    std::vector<Shown> frames;
    Shown shown = {Picture({gif->SWidth, gif->SHeight}), {}, 0, 0};
    std::fill(shown.picture.pixels.begin(), shown.picture.pixels.end(), 0xBAD'00000);
    for (int i = 0; i < gif->ImageCount; ++i) {
        GraphicsControlBlock control{};
        EXPECT_EQ(DGifSavedExtensionToGCB(gif, i, &control), GIF_OK);
        EXPECT_EQ(control.DisposalMode, DISPOSE_DO_NOT);
        EXPECT_GE(control.DelayTime, 2) << "a browser would slow it down";
        shown.start = std::exchange(shown.end, shown.end + control.DelayTime);

        const GifImageDesc& image = gif->SavedImages[i].ImageDesc;
        shown.box = {image.Left, image.Top, image.Width, image.Height};
        for (int at = 0; at < image.Width * image.Height; ++at) {
            const int index = gif->SavedImages[i].RasterBits[at];
            if (index == control.TransparentColor) continue;
            const GifColorType color = image.ColorMap->Colors[index];
            shown.picture.row(image.Top + at / image.Width)[image.Left + at % image.Width] =
                color.Red << 16 | color.Green << 8 | color.Blue;
        }
        frames.push_back(shown);
    }
    DGifCloseFile(gif, nullptr);
    return frames;
}

Picture plain(std::uint32_t color, Size size = {8, 4}) {
    Picture picture(size);
    std::fill(picture.pixels.begin(), picture.pixels.end(), color);
    return picture;
}

class Recording : public testing::Test {
protected:
    Recording() { fs::create_directory(folder); }
    ~Recording() override { fs::remove_all(folder); }

    int run(std::vector<const char*> arguments) {
        arguments.insert(arguments.begin(), {"game", "--headless", "--record", file.c_str()});
        return host::runSimulator(Game(scene).sized(40, 30), static_cast<int>(arguments.size()),
                                  arguments.data(), {});
    }

    fs::path folder =
        fs::temp_directory_path() / ("daub é " + std::to_string(std::random_device()()));
    fs::path file = folder / "a.gif";
    Puppet scene;
};

TEST_F(Recording, EveryPictureOfUpTo256ColoursIsExact) {
    Random random(3);
    std::vector<Picture> pictures;
    GifFile gif(file);
    for (Picture picture({48, 40}); pictures.size() < 120;) {
        const int colors = std::array{1, 2, 3, 17, 255, 256}[random.below(6)];
        // Now and then, all 256 are new. Otherwise the picture keeps to the same 256.
        if (random.chance(1, 6)) {
            for (std::uint32_t& pixel : picture.pixels) pixel ^= 0x010000;
        }
        const std::uint32_t bank = picture.pixels[0] & 0x010000;
        for (int edits = random.chance(1, 2) ? 5 : 9000; edits > 0; --edits) {
            picture.pixels[random.below(48 * 40)] = bank | random.below(colors) * 0x0101;
        }
        if (!pictures.empty() && picture.pixels == pictures.back().pixels) continue;
        gif.add(picture, pictures.size() * 100'000);
        pictures.push_back(picture);
    }
    gif.finish(12'000'000);

    const auto frames = decode(file);
    ASSERT_EQ(frames.size(), pictures.size());
    for (std::size_t i = 0; i < frames.size(); ++i) {
        ASSERT_EQ(frames[i].picture.pixels, pictures[i].pixels) << "frame " << i;
    }
}

TEST_F(Recording, BeyondThatTheRarestColoursBecomeTheirNeighbours) {
    Picture picture = plain(0xFF0000, {300, 2});
    for (int x = 0; x < 300; ++x) picture.row(0)[x] = (x / 2) << 8 | x % 2;
    GifFile gif(file);
    gif.add(picture, 0);
    gif.finish(0);

    const Picture shown = decode(file).at(0).picture;
    for (int x = 0; x < 300; ++x) {
        EXPECT_EQ(shown.at(x, 1), 0xFF0000U);
        EXPECT_NEAR(shown.at(x, 0) >> 8, picture.at(x, 0) >> 8, 23);
    }
}

TEST_F(Recording, AtAnyRateNoPictureIsMoreThanAHundredthOut) {
    for (const std::uint32_t rate : {1, 24, 30, 50, 60, 75, 144, 1000}) {
        GifFile gif(file);
        for (std::uint32_t i = 0; i < 3 * rate; ++i) gif.add(plain(i), i * 1'000'000ULL / rate);
        gif.finish(3'000'000);

        const auto frames = decode(file);
        for (const Shown& frame : frames) {
            EXPECT_NEAR(frame.picture.pixels[0] * 100.0 / rate, frame.start, 1.001) << rate;
        }
        EXPECT_NEAR(static_cast<int>(frames.size()), 3 * std::min(rate, 50U), 1) << rate;
        EXPECT_NEAR(frames.back().end, 300, 2) << rate;
        EXPECT_EQ(frames.back().picture.pixels[0], 3 * rate - 1);
    }
}

TEST_F(Recording, AResizedPictureIsCutOrPaddedWithBlack) {
    GifFile gif(file);
    gif.add(plain(1, {2, 2}), 0);
    gif.add(plain(2, {3, 1}), 100'000);
    gif.finish(200'000);
    EXPECT_EQ(decode(file).at(1).picture.pixels, (std::vector<std::uint32_t>{2, 2, 0, 0}));
}

TEST_F(Recording, OnlyWhatChangedIsStoredAndSleepKeepsItsLength) {
    scene.onUpdate = [](Tick& tick) {
        if (tick.step >= 30) tick.sleep();
    };
    scene.onDraw = [&](Renderer& r) {
        r.clear(Color::Blue);
        if (scene.updates > 30) r.fillRect(5, 6, 7, 8, Color::Red);
    };
    ASSERT_EQ(run({"--frames", "60000", "--verify"}), 0);

    const auto frames = decode(file);
    ASSERT_EQ(frames.size(), 3U) << "1000 seconds are too many for one delay";
    EXPECT_EQ(frames[0].box, Rect({0, 0, 40, 30}));
    EXPECT_EQ(frames[1].box, Rect({5, 6, 7, 8}));
    EXPECT_EQ(frames[1].start, 50);
    EXPECT_EQ(frames[2].end, 100'000);
    EXPECT_EQ(frames[2].picture.at(5, 6), kDefaultColors[8].rgb888());
}

TEST_F(Recording, WithTheOverlayItIsOfTheWindowAndItsMarks) {
    scene.onDraw = [&](Renderer& r) { r.fillRect(8, 10, 4, 4, Color(scene.updates > 30 ? 8 : 9)); };
    ASSERT_EQ(run({"--frames", "31", "--overlay", "--scale", "6"}), 0);

    const auto frames = decode(file);
    const Picture& last = frames.back().picture;
    EXPECT_EQ(last.size, host::View::windowFor({40, 30}, 6));
    EXPECT_EQ(last.at(8 * 6, 10 * 6), 0xFF40E0U);
    EXPECT_EQ(last.at(0, 0), 0U);
    EXPECT_EQ(frames.front().picture.at(0, 0), 0xFF40E0U) << "the first frame sends everything";
}

TEST_F(Recording, AFullDiskLeavesTheOlderFileAndNothingElse) {
    std::ofstream(file) << "older";
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small = {100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    scene.onDraw = [&](Renderer& r) { r.clear(Color(scene.updates % 16)); };
    const int status = run({"--frames", "60"});
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_EQ(status, 1);
    EXPECT_EQ(fs::file_size(file), 5U);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(Recording, AFileThatCannotBeMadeIsFoundBeforeTheGameRuns) {
    for (const fs::path& bad : {folder, folder / "absent" / "a.gif"}) {
        file = bad;
        EXPECT_EQ(run({}), 1);
    }
    EXPECT_EQ(scene.updates, 0);
}

}  // namespace
}  // namespace daub::test
