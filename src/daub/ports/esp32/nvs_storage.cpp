// Saves on an ESP32: a blob each, in the default NVS partition.
//
// NVS can lose a key altogether if the power goes while it is being replaced, so no key ever is.
// A save lives in one of two namespaces. The new one is written to the other, and only then is the
// old one erased. If both are there, the first namespace's counts.
#ifdef ESP_PLATFORM
#include <nvs.h>
#include <nvs_flash.h>

#include <array>

#include "daub/base/replaceable.h"
#include "daub/ports/esp32/sdk.h"
#include "daub/storage/storage.h"

namespace daub {
namespace {

using detail::succeeds;

class NvsStorage final : public Storage {
public:
    std::optional<Found> read(const char* name, Span<std::uint8_t> buffer) override {
        if (!open()) return std::nullopt;
        const std::optional<Found> first = readFrom(spaces_[0], name, buffer);
        return first && !first->exists ? readFrom(spaces_[1], name, buffer) : first;
    }

    bool replace(const char* name, Span<const std::uint8_t> bytes) override {
        if (!open()) return false;
        const std::optional<Found> first = readFrom(spaces_[0], name, {});
        if (!first) return false;
        const nvs_handle_t old = spaces_[first->exists ? 0 : 1];
        const nvs_handle_t next = spaces_[first->exists ? 1 : 0];
        return erase(next, name) &&
               succeeds(nvs_set_blob(next, name, bytes.data(), bytes.size()), "nvs_set_blob",
                        "the NVS partition needs room for the old save and the new") &&
               succeeds(nvs_commit(next), "nvs_commit") && erase(old, name);
    }

private:
    // The usual answer to a partition that will not start is to erase it, with all that it holds.
    bool open() {
        isOpen_ = isOpen_ ||
                  (succeeds(nvs_flash_init(), "nvs_flash_init",
                            "the NVS partition is missing, full or foreign, and was not erased") &&
                   succeeds(nvs_open("daub0", NVS_READWRITE, &spaces_[0]), "nvs_open") &&
                   succeeds(nvs_open("daub1", NVS_READWRITE, &spaces_[1]), "nvs_open"));
        return isOpen_;
    }

    static std::optional<Found> readFrom(nvs_handle_t space, const char* name,
                                         Span<std::uint8_t> buffer) {
        std::size_t size = buffer.size();
        const esp_err_t result = nvs_get_blob(space, name, buffer.data(), &size);
        if (result == ESP_ERR_NVS_NOT_FOUND) return Found{};
        if (result != ESP_ERR_NVS_INVALID_LENGTH && !succeeds(result, "nvs_get_blob")) {
            return std::nullopt;
        }
        return Found{true, size};
    }

    static bool erase(nvs_handle_t space, const char* name) {
        const esp_err_t result = nvs_erase_key(space, name);
        return result == ESP_ERR_NVS_NOT_FOUND ||
               (succeeds(result, "nvs_erase_key") && succeeds(nvs_commit(space), "nvs_commit"));
    }

    std::array<nvs_handle_t, 2> spaces_{};
    bool isOpen_ = false;
};

}  // namespace

DAUB_REPLACEABLE Storage* saveStorage() {
    static NvsStorage storage;
    return &storage;
}

}  // namespace daub
#endif
