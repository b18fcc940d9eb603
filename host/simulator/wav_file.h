// A WAV file of the mixer's samples, written as they come. It is whole however the run ends.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>

#include "daub/audio/pitch.h"
#include "daub/base/span.h"
#include "desktop/failure.h"

namespace daub::host {

/// Each function throws a `Failure` if the file cannot be written.
class WavFile {
public:
    /// What the format's sizes can count: 27 hours.
    static constexpr std::uint64_t kMostSamples = 0x7FFF'0000;

    explicit WavFile(const std::filesystem::path& path)
        : path_(path), file_(path, std::ios::binary) {
        writeHeader();
    }

    void append(Span<const std::int16_t> samples) {
        if (count_ + samples.size() > kMostSamples) {
            throw Failure("--wav: a WAV file holds at most 27 hours");
        }
        for (const std::int16_t sample : samples) put(static_cast<std::uint16_t>(sample), 2);
        count_ += static_cast<std::uint32_t>(samples.size());
        writeHeader();
    }

private:
    void writeHeader() {
        file_.seekp(0) << "RIFF";
        put(36 + 2 * count_, 4);
        file_ << "WAVEfmt ";
        put(16, 4);  // the size of this part
        put(1, 2);   // plain samples
        put(1, 2);   // channels
        put(kSampleRate, 4);
        put(2 * kSampleRate, 4);  // bytes a second
        put(2, 2);                // bytes a sample
        put(16, 2);               // bits a sample
        file_ << "data";
        put(2 * count_, 4);
        file_.seekp(0, std::ios::end).flush();
        if (!file_) throw Failure("--wav: cannot write " + path_.string());
    }

    void put(std::uint32_t number, int bytes) {
        for (int i = 0; i < bytes; ++i) file_.put(static_cast<char>(number >> 8 * i));
    }

    std::filesystem::path path_;
    std::ofstream file_;
    std::uint32_t count_ = 0;
};

}  // namespace daub::host
