// One tree for XML and JSON, so that a reader is written once for both and sees neither library.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daub::convert {

/// The children of an XML element are its attributes and then its elements. A JSON array of cells
/// has no children: its text holds the numbers with commas between, as in XML.
struct Node {
    enum class Kind : std::uint8_t { Null, Bool, Number, Text, Array, Object, Element };

    Kind kind = Kind::Null;
    std::string key;
    std::string value;
    std::vector<Node> children;

    /// False for what is absent or null.
    explicit operator bool() const { return kind != Kind::Null; }
    /// The first child with this key, or a null node.
    const Node& operator[](std::string_view childKey) const;
    /// As `[]`, but refuses to find nothing.
    const Node& need(std::string_view childKey) const;
    /// Item `index` of an array, which must be there.
    const Node& item(std::size_t index) const;
    /// The items of the JSON array `array`, or the XML elements called `element`.
    std::vector<const Node*> list(std::string_view array, std::string_view element = {}) const;

    /// Each gives the fallback for a null node, and refuses a value of the wrong form.
    const std::string& text() const;
    double real(double fallback = 0) const;
    std::int64_t whole(std::int64_t least, std::int64_t most, std::int64_t fallback = 0) const;
    /// Within `Limits::kCoordinate` of zero.
    int integer(int fallback = 0) const;
    bool flag(bool fallback = false) const;
    /// The numbers of an array of cells, which must be `count`.
    std::vector<std::uint32_t> cells(std::size_t count) const;
};

/// The root, or nothing if the text is neither XML nor a JSON object.
std::optional<Node> parseDocument(std::string_view bytes);

/// The whole of `text` as a finite number. `what` names it in an error.
double parseReal(const std::string& text, std::string_view what);

}  // namespace daub::convert
