// Reads a desktop program's arguments with CLI11.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <string>

#include "desktop/failure.h"

namespace daub::host {

/// False if the help was asked for, and has been printed. A mistake is thrown as a `Failure`.
inline bool parseArguments(CLI::App& app, int argc, const char* const* argv) {
    try {
        app.parse(argc, argv);
        return true;
    } catch (const CLI::CallForHelp&) {
        std::fputs(app.help().c_str(), stdout);
        return false;
    } catch (const CLI::ParseError& error) {
        throw Failure(error.what() + std::string("; see --help"));
    }
}

}  // namespace daub::host
