// The storage of a machine that has none. Any other definition takes its place.
#include "daub/base/log.h"
#include "daub/base/replaceable.h"
#include "daub/storage/storage.h"

#ifndef ESP_PLATFORM
namespace daub {

DAUB_REPLACEABLE Storage* saveStorage() {
    logWarning("nothing can be saved: define daub::saveStorage() for this machine");
    return nullptr;
}

}  // namespace daub
#endif
