// Files in a scratch folder, and pictures written as text: a letter for a colour, '.' for none.
#pragma once

#include <gtest/gtest.h>
#include <zlib.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "assets/header.h"
#include "assets/preview.h"

namespace daub::convert {

using Rows = std::vector<std::string>;

/// Distinct in RGB565, and unchanged by it.
inline Rgba colorOf(char letter) {
    if (letter == '.') return {};
    const auto hex = static_cast<int>(Rgb565(static_cast<std::uint16_t>(letter * 500)).rgb888());
    return Rgba::of(hex >> 16, hex >> 8, hex);
}

inline std::string pngOf(const Rows& rows) {
    IndexedPicture picture = {
        {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, {}, {}};
    for (char letter = 0; letter < 127; ++letter) picture.palette.push_back(colorOf(letter));
    for (const std::string& row : rows) {
        picture.pixels.insert(picture.pixels.end(), row.begin(), row.end());
    }
    return encodePng(picture);
}

/// A colour that no letter has is '?'.
inline Rows rowsOf(const IndexedPicture& picture) {
    Rows rows(picture.size.height, std::string(picture.size.width, '?'));
    for (int i = 0; i < area(picture.size); ++i) {
        const Point at = {i % picture.size.width, i / picture.size.width};
        for (char letter = '!'; letter <= '~'; ++letter) {
            if (colorOf(letter).argb() == picture.at(at.x, at.y).argb()) rows[at.y][at.x] = letter;
        }
    }
    return rows;
}

inline std::string littleEndian(std::uint32_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
    return bytes;
}

inline std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    return packed.substr(0, size);
}

inline testing::AssertionResult contains(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no \"" << part << "\" in: " << text;
}

/// Each test works in a folder of its own.
class Conversion : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_NE(mkdtemp(folder_.data()), nullptr);
        std::filesystem::current_path(folder_);
    }
    void TearDown() override {
        std::filesystem::current_path(home_);
        std::filesystem::remove_all(folder_);
    }

    const Bundle& convert(const std::vector<std::string>& inputs) {
        session_ = Session();
        return bundle_ = makeBundle(session_, inputs);
    }
    Rows look(const std::string& input, const PreviewOptions& options = {}) {
        return rowsOf(drawPreview(convert({input}), options));
    }
    std::string header(const std::vector<std::string>& inputs) {
        return writeHeader(session_, convert(inputs), "assets").text;
    }
    std::string notes() const {
        std::string all;
        for (const std::string& note : session_.notes()) all += note + "\n";
        return all;
    }
    /// The message, or nothing if it converts.
    std::string refusal(const std::string& input) {
        try {
            convert({input});
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }
    void expectRefusedWhereverCut(const std::string& whole) {
        for (std::size_t size = 0; size < whole.size(); size += 1 + whole.size() / 200) {
            writeFile("cut", whole.substr(0, size));
            ASSERT_TRUE(contains(refusal("cut"), "cut: ")) << "at " << size;
        }
    }

private:
    std::filesystem::path home_ = std::filesystem::current_path();
    std::string folder_ = testing::TempDir() + "daub-assets-XXXXXX";
    Session session_;
    Bundle bundle_;
};

}  // namespace daub::convert
