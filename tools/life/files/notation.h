// Rules and board sizes as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scene/board.h"

namespace life {

struct Universe {
    Rule rule;
    std::optional<daub::Size> torus;
};

/// Reads "B3/S23", "23/3" or "Life", in any case, with Golly's ":T100,80" for a torus.
/// Throws an `Error` that says what kind of rule it is, if it is of another kind.
Universe parseRule(std::string_view text);
/// The torus at the end of a rule of any kind, if it has one that a board can be.
std::optional<daub::Size> torusOf(std::string_view rule);
/// As "B3/S23".
std::string toText(Rule rule);

/// Reads "640x480". Throws an `Error` unless each side is 1 to `most`.
daub::Size parseSize(std::string_view text, int most);
std::string toText(daub::Size size);

}  // namespace life
