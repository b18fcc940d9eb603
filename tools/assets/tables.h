// The private half of a generated header: its arrays, each written once, and the flash that they
// take.
#pragma once

#include <unordered_map>
#include <utility>

#include "bundle.h"
#include "literals.h"

namespace daub::convert {

/// A type of the generated tables, with its size on a 32-bit board.
struct TableType {
    const char* name;
    const char* noun;
    std::size_t bytes;
};

inline constexpr TableType kWords = {"std::uint32_t", "Words", 4};

template <class... Parts>
std::string braced(const Parts&... parts) {
    std::string text;
    ((append(text, parts), text += ", "), ...);
    return cat("{", std::string_view(text).substr(0, text.size() - 2), "}");
}

template <class Items, class Format>
std::string rows(const Items& items, Format format) {
    constexpr std::size_t kLineWidth = 100;
    std::string text;
    std::size_t lineStart = 0;
    for (const auto& item : items) {
        const std::string part = format(item);
        if (text.empty() || text.size() - lineStart + part.size() + 1 > kLineWidth) {
            lineStart = text.size();
            text += "\n   ";
        }
        text += ' ';
        text += part;
        text += ',';
    }
    return "{" + text + "\n}";
}

class Tables {
public:
    /// The name of an array with these items.
    template <class Items, class Format>
    std::string array(const TableType& type, const Items& items, Format format) {
        const std::string content = rows(items, format);
        const auto [known, isNew] =
            arrays_.try_emplace(type.noun + content, cat("detail::k", type.noun, arrays_.size()));
        if (isNew) {
            const std::string_view name = std::string_view(known->second).substr(8);
            definitions_ +=
                cat("inline constexpr ", type.name, " ", name, "[] = ", content, ";\n\n");
            bytes_ += type.bytes * std::size(items);
        }
        return known->second;
    }
    template <class Items, class Format>
    std::string span(const TableType& type, const Items& items, Format format) {
        return std::empty(items) ? "{}" : array(type, items, format);
    }
    template <class Items, class Format>
    std::string table(const TableType& type, const Items& items, Format format) {
        return std::empty(items) ? "{}" : cat("daub::constant<", array(type, items, format), ">");
    }
    template <class Items>
    std::string numbers(const TableType& type, const Items& items) {
        return table(type, items, [&](std::uint32_t n) {
            return type.bytes == 4 ? hex(n, 8) : std::to_string(n);
        });
    }
    std::string single(const TableType& type, const std::string& value) {
        const std::string_view items[] = {value};
        return array(type, items, [](std::string_view item) { return std::string(item); }) + "[0]";
    }

    std::string text(const std::string& value) {
        if (texts_.insert(value).second) bytes_ += value.size() + 1;
        return literal(value);
    }

    std::string sheet(const Art& art) {
        return cat("daub::Sheet(", numbers(kWords, art.words), ", daub::Color{",
                   static_cast<int>(art.ink), "})");
    }

    void define(const std::string& definition) { definitions_ += definition + "\n"; }
    const std::string& definitions() const { return definitions_; }

    /// For a name that no other in the header has.
    int nextNumber() { return ++number_; }

    /// The flash of all that has been added since the last call.
    std::size_t takeBytes() { return std::exchange(bytes_, 0); }

private:
    std::string definitions_;
    std::unordered_map<std::string, std::string> arrays_;  ///< names, by content
    std::set<std::string> texts_;
    std::size_t bytes_ = 0;
    int number_ = 0;
};

/// A value of one of the engine's types, and the named parts that are added to it.
class Shell {
public:
    Shell(std::string base, std::string value, std::initializer_list<const char*> taken)
        : base_(std::move(base)), values_(std::move(value)), names_(taken) {}

    void add(const std::string& type, std::string_view name, const std::string& value) {
        members_ += cat("    ", type, " ", names_.claim(name), ";\n");
        values_ += ",\n    " + value;
    }

    /// Gives the name of its type.
    std::string define(std::string& out, const std::string& name, int number) const {
        if (members_.empty()) {
            out += cat("inline constexpr ", base_, " ", name, " = ", values_, ";\n");
            return base_;
        }
        const std::string type = cat("Parts", number);
        out += cat("struct ", type, " : ", base_, " {\n", members_, "};\ninline constexpr ", type,
                   " ", name, " = {\n    ", values_, ",\n};\n");
        return type;
    }

private:
    std::string base_;
    std::string values_;
    std::string members_;
    Names names_;
};

}  // namespace daub::convert
