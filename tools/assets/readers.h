// One reader for each kind of file. Each throws `Error` for a file that it cannot use.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "daub/graphics/font_builder.h"
#include "node.h"
#include "source.h"

namespace daub::convert {

bool isPng(std::string_view bytes);
SourceSprite readPng(Session& session, std::string_view bytes);

bool isAseprite(std::string_view bytes);
/// The visible layers, or just the layer or group named.
SourceSprite readAseprite(Session& session, std::string_view bytes,
                          const std::optional<std::string>& onlyLayer = {});

struct FontOptions {
    int size = 0;                   ///< in pixels; 0 lets the font decide
    std::vector<CodeRange> ranges;  ///< with none, and no text, every glyph is taken
    std::optional<std::u32string> text;
};

bool isFont(std::string_view bytes);
SourceFont readFont(Session& session, std::string_view bytes, const FontOptions& options);

/// The pictures that a map refers to, each decoded once.
class PictureFiles {
public:
    explicit PictureFiles(Session& session) : session_(session) {}

    /// A PNG, or the first frame of an Aseprite file.
    const Picture& load(const std::string& path);
    Picture decode(std::string_view bytes);
    /// Of the first indexed picture.
    const std::vector<Rgba>& palette() const { return palette_; }

private:
    Session& session_;
    std::map<std::string, Picture> pictures_;
    std::vector<Rgba> palette_;
};

/// Parses an XML or JSON file.
Node readDocument(Session& session, const std::string& path);

/// `type` is "bool", "int", "float" or "color"; any other is taken as text.
SourceProperty typedProperty(const std::string& name, std::string_view type, const Node& value);

/// A map, a tile set or a template. `path` is where its references start from.
bool isTiled(const Node& root);
SourceAsset readTiled(Session& session, const Node& root, const std::string& path);

/// A project, or one of its separate levels.
bool isLdtk(const Node& root);
SourceAsset readLdtk(Session& session, const Node& root, const std::string& path);

/// Reads `FILE[:OPTION=VALUE]...`, of whatever kind its content shows it to be.
SourceAsset readInput(Session& session, const std::string& input);

}  // namespace daub::convert
