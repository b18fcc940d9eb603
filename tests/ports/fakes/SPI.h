// Stands in for Arduino's SPI library.
#pragma once

#include <Arduino.h>

// NOLINTBEGIN(readability-identifier-naming): the library's names
#define SPI_MODE0 0
#define SPI_MODE1 1
#define SPI_MODE2 2
#define SPI_MODE3 3

struct SPISettings {
    SPISettings(std::uint32_t hertz, std::uint8_t order, std::uint8_t mode)
        : hertz(hertz), order(order), mode(mode) {}

    std::uint32_t hertz;
    std::uint8_t order;
    std::uint8_t mode;
};

struct SPIClass {
    void begin() {}
    void beginTransaction(SPISettings settings);
    void endTransaction();
    std::uint8_t transfer(std::uint8_t byte);
    void transfer(void* bytes, std::size_t count);
};

extern SPIClass SPI;
// NOLINTEND(readability-identifier-naming)
