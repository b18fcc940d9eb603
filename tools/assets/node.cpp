#include "node.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <utility>

#include "encodings.h"
#include "session.h"

namespace daub::convert {
namespace {

using Json = nlohmann::json;
constexpr std::string_view kSpace = " \t\r\n";

void checkNesting(std::size_t depth) {
    if (depth > Limits::kNesting) fail("nests deeper than the limit of ", Limits::kNesting);
}

class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    bool null() override { return add(Node::Kind::Null, {}); }
    bool boolean(bool value) override { return add(Node::Kind::Bool, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return add(Node::Kind::Number, std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add(Node::Kind::Number, std::to_string(value));
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return add(Node::Kind::Number, text);
    }
    bool string(string_t& value) override { return add(Node::Kind::Text, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& value) override {
        key_ = std::move(value);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Node::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Node::Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view message = error.what();
        const std::size_t start = message.find("] ") + 2;
        fail("is not valid JSON: ", message.substr(start, message.find("; last read") - start));
    }

    Node take() { return std::move(document_.children.at(0)); }

private:
    bool add(Node::Kind kind, std::string value) {
        Node& parent = *open_.back();
        const bool holdsCells = parent.kind == Node::Kind::Array &&
                                (parent.key == "data" || parent.key == "intGridCsv");
        if (holdsCells && (kind == Node::Kind::Number || kind == Node::Kind::Text)) {
            parent.value += value + ',';
        } else {
            parent.children.push_back({kind, std::exchange(key_, {}), std::move(value), {}});
        }
        return true;
    }
    bool open(Node::Kind kind) {
        checkNesting(open_.size());
        add(kind, {});
        open_.push_back(&open_.back()->children.back());
        return true;
    }
    bool close() {
        open_.pop_back();
        return true;
    }

    Node document_;
    std::vector<Node*> open_ = {&document_};
    std::string key_;
};

Node fromXml(pugi::xml_node element, std::size_t depth) {
    checkNesting(depth);
    Node node = {Node::Kind::Element, element.name(), {}, {}};
    for (const pugi::xml_attribute attribute : element.attributes()) {
        fromUtf8(attribute.value());
        node.children.push_back({Node::Kind::Text, attribute.name(), attribute.value(), {}});
    }
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element) {
            node.children.push_back(fromXml(child, depth + 1));
        } else {
            node.value += child.value();
        }
    }
    if (node.key != "data") fromUtf8(node.value);
    return node;
}

Node parseXml(std::string_view bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!result) {
        const std::string_view before = bytes.substr(0, static_cast<std::size_t>(result.offset));
        fail("is not valid XML, or is cut off: line ",
             std::count(before.begin(), before.end(), '\n') + 1, ": ", result.description());
    }
    return fromXml(document.document_element(), 1);
}

}  // namespace

const Node& Node::operator[](std::string_view childKey) const {
    static const Node absent;
    for (const Node& child : children) {
        if (child.key == childKey) return child;
    }
    return absent;
}

const Node& Node::need(std::string_view childKey) const {
    const Node& child = (*this)[childKey];
    if (!child) fail(quote(childKey), " is missing", key.empty() ? "" : " from " + quote(key));
    return child;
}

const Node& Node::item(std::size_t index) const {
    if (index >= children.size()) fail(quote(key), " needs at least ", index + 1, " items");
    return children[index];
}

std::vector<const Node*> Node::list(std::string_view array, std::string_view element) const {
    const Node& parent = kind == Kind::Element ? *this : (*this)[array];
    if (parent && parent.kind < Kind::Array) fail(quote(array), " is not a list");
    std::vector<const Node*> items;
    for (const Node& child : parent.children) {
        if (kind != Kind::Element || (child.kind == Kind::Element && child.key == element)) {
            items.push_back(&child);
        }
    }
    return items;
}

const std::string& Node::text() const {
    if (kind == Kind::Array || kind == Kind::Object) fail(quote(key), " is not a single value");
    return value;
}

double Node::real(double fallback) const { return *this ? parseReal(text(), key) : fallback; }

std::int64_t Node::whole(std::int64_t least, std::int64_t most, std::int64_t fallback) const {
    if (!*this) return fallback;
    const double number = real();
    if (number != std::floor(number) || number < static_cast<double>(least) ||
        number > static_cast<double>(most)) {
        fail(quote(key), " is ", quote(value), ", not a whole number within the limits of ", least,
             " to ", most);
    }
    return static_cast<std::int64_t>(number);
}

int Node::integer(int fallback) const {
    return static_cast<int>(whole(-Limits::kCoordinate, Limits::kCoordinate, fallback));
}

bool Node::flag(bool fallback) const {
    if (!*this) return fallback;
    if (text() == "true" || value == "1") return true;
    if (value != "false" && value != "0") {
        fail(quote(key), " is ", quote(value), ", not true or false");
    }
    return false;
}

std::vector<std::uint32_t> Node::cells(std::size_t count) const {
    if (kind == Kind::Array && !children.empty()) fail("has a cell that is not a number");
    std::vector<std::uint32_t> numbers;
    std::size_t at = value.find_first_not_of(kSpace);
    while (at != std::string::npos) {
        const auto [end, error] =
            std::from_chars(&value[at], value.data() + value.size(), numbers.emplace_back());
        if (error != std::errc()) {
            fail(quote(value.substr(at, value.find(',', at) - at)), " is not the number of a tile");
        }
        at = static_cast<std::size_t>(end - value.data());
        if (value.compare(at, 3, ".0,") == 0) at += 2;  // as a script may write a whole number
        at = value.find_first_not_of(kSpace, at);
        if (at != std::string::npos && value[at] == ',') {
            at = value.find_first_not_of(kSpace, at + 1);
        }
    }
    if (numbers.size() != count) fail("has ", numbers.size(), " cells where ", count, " belong");
    return numbers;
}

std::optional<Node> parseDocument(std::string_view bytes) {
    // Zeros and these two bytes come before the first character in UTF-16.
    const std::string_view text = withoutByteOrderMark(bytes);
    const std::size_t start = text.find_first_not_of(std::string_view(" \t\r\n\0\xFE\xFF", 7));
    if (start == std::string_view::npos) return std::nullopt;
    if (text[start] == '<') return parseXml(bytes);
    if (text[start] != '{') return std::nullopt;

    if (text.find('\0') != std::string_view::npos) fail("is not UTF-8; save it as UTF-8");
    JsonBuilder builder;
    Json::sax_parse(text.begin(), text.end(), &builder);
    return builder.take();
}

double parseReal(const std::string& text, std::string_view what) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const auto length = static_cast<std::size_t>(end - text.c_str());
    if (length == 0 || text.find_first_not_of(kSpace, length) != std::string::npos ||
        !std::isfinite(number)) {
        fail(quote(what), " is ", quote(text), ", not a number");
    }
    return number;
}

}  // namespace daub::convert
