// Writes every byte that the standard scenes put on the bus, for an independent checker.
//
//     capture FOLDER SEED COMMAND_NANOSECONDS HARDWARE_SCROLL COLOR_BITS [SCENE...]
//
// FOLDER/SCENE.wire is a row of records: a letter (C command bytes, D data bytes, F end of a
// frame), a 32-bit little-endian length, and that many bytes.
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "rig/stage.h"

namespace daub::bench {
namespace {

class CaptureBus final : public Bus {
public:
    CaptureBus(std::ostream& out, const BusPrices& prices) : Bus(prices), out_(out) {}

    void acquire() override {}
    void command(std::uint8_t code, Bytes parameters) override {
        record('C', {&code, 1});
        if (!parameters.empty()) record('D', parameters);
    }
    void send(Bytes data) override { record('D', data); }
    void pause(int /*milliseconds*/) override {}
    bool release() override { return true; }

    void endFrame() { record('F', {}); }

private:
    void record(char kind, Bytes bytes) {
        out_.put(kind);
        for (int shift = 0; shift < 32; shift += 8)
            out_.put(static_cast<char>(bytes.size() >> shift));
        out_.write(reinterpret_cast<const char*>(bytes.data()),
                   static_cast<std::streamsize>(bytes.size()));
    }

    std::ostream& out_;
};

bool capture(const Entry& entry, const Options& options, const std::filesystem::path& path) {
    std::ofstream file(path, std::ios::binary);
    if (!file) return false;
    CaptureBus bus(file, options.prices);
    const std::unique_ptr<Trial> trial = entry.make(options.seed);
    Stage stage(entry, options.panelFor(entry.size), bus);
    trial->setUp(stage.screen().palette());
    for (int frame = 0; frame < entry.frames; ++frame) {
        trial->step(frame);
        stage.present(*trial);
        bus.endFrame();
    }
    file.close();
    return file.good();
}

}  // namespace
}  // namespace daub::bench

int main(int count, char** words) {
    using namespace daub::bench;
    constexpr int kFirstScene = 2 + Options::kWords;
    if (count < kFirstScene) {
        std::fputs("Run this through scripts/bench --capture FOLDER.\n", stderr);
        return 2;
    }
    const std::vector<Entry> entries = standardScenes();
    std::vector<std::string> names(words + kFirstScene, words + count);
    if (names.empty()) {
        for (const Entry& entry : entries) names.emplace_back(entry.name);
    }
    for (const std::string& name : names) {
        const auto entry = std::find_if(entries.begin(), entries.end(),
                                        [&](const Entry& one) { return one.name == name; });
        if (entry == entries.end()) {
            std::fprintf(stderr, "daub: workloads.hpp has no scene named '%s'\n", name.c_str());
            return 1;
        }
        const auto path = std::filesystem::path(words[1]) / (name + ".wire");
        if (!capture(*entry, Options::parse(words + 2), path)) {
            std::fprintf(stderr, "daub: cannot write %s: %s\n", path.string().c_str(),
                         std::strerror(errno));
            return 1;
        }
    }
}
