// A compositor in a thread, on libwayland-server, that does as badly as the protocol allows and
// keeps a record of what its one client shows. The next window to open connects to it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "simulator/picture.h"

namespace daub::test {

enum class Release : std::uint8_t {
    AtOnce,
    OnNextCommit,
    LateAndOutOfOrder,  ///< one of the older two, when it holds three
    Never,
};

struct Commit {
    host::Picture buffer;
    host::Picture fromDamage;  ///< a copy that is only ever updated where damage is reported
    std::vector<Rect> damage;
    int scale = 1;
};

struct Record {
    std::vector<Commit> commits;  ///< those with a buffer
    int bareCommits = 0;
    int buffers = 0;  ///< that have ever been committed
    int pongs = 0;
    bool hasPointer = false;
    std::string fault;  ///< the first breach of the protocol
};

class FakeCompositor {
public:
    explicit FakeCompositor(Release release);
    ~FakeCompositor();

    Record record() const;
    /// False if it has not come true after a very long time.
    bool waitFor(const std::function<bool(const Record&)>& condition) const;

    void setRelease(Release release);
    /// A hidden window gets no frame callbacks.
    void setHidden(bool isHidden);
    void configure(Size size);
    void setOutputScale(int scale);
    void ping();
    void movePointer(double x, double y);
    void scroll(double distance);
    void close();
    void disconnect();

private:
    struct Server;
    std::unique_ptr<Server> server_;
};

}  // namespace daub::test
