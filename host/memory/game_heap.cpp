#include "memory/game_heap.h"

#include <string>

#include "daub/base/log.h"
#include "daub/memory/monitor.h"
#include "memory/call_stack.h"

namespace daub::host {
namespace {

/// What the game's figures describe. Like a real heap, there is one for the program.
const PretendHeap* currentHeap = nullptr;

template <class... Parts>
void report(LogLevel level, const AllocationRequest& request, const Parts&... parts) {
    std::string message(Text<255>(parts...).view());
    for (const std::string& line : callStackFrom(request.caller)) message += "\n    " + line;
    writeLog(level, message.c_str());
}

void reportInLoop(const char* function, const AllocationRequest& request) {
    report(LogLevel::Warning, request, function, " allocated ", request.size,
           " bytes, which in time fragments a board's heap; use a pool or an arena, or allocate in "
           "the scene's constructor or enter");
}

std::optional<std::size_t> figure(std::size_t (PretendHeap::*read)() const) {
    if (currentHeap == nullptr) return std::nullopt;
    return (currentHeap->*read)();
}

}  // namespace

GameHeap::GameHeap() : outer_(currentHeap) { startObserving(); }

GameHeap::~GameHeap() {
    stopObserving();
    currentHeap = outer_;
}

bool GameHeap::pretend(std::size_t bytes, PretendHeap startUp) {
    if (!startUp.limitTo(bytes)) return false;
    stopObserving();  // or the old books would be told of their own end
    currentHeap = &pretend_.emplace(std::move(startUp));
    startObserving();
    return true;
}

bool GameHeap::admit(const AllocationRequest& request) {
    if (running_ == GameCode::None) return true;
    if (running_ == GameCode::Update && ++inUpdate_ == 1) reportInLoop("update", request);
    if (running_ == GameCode::Draw && ++inDraw_ == 1) reportInLoop("draw", request);
    if (!pretend_ || pretend_->fits(request.size)) return true;

    if (++refusals_ == 1) {
        report(LogLevel::Error, request, "out of memory: ", request.size,
               " bytes do not fit the pretend heap, which has ", pretend_->freeBytes(),
               " free and a largest block of ", pretend_->largestFreeBlock());
    }
    return false;
}

void GameHeap::onAllocate(const void* block, std::size_t size) {
    if (pretend_ && running_ != GameCode::None) pretend_->add(block, size);
}

void GameHeap::onFree(const void* block) {
    if (pretend_) pretend_->remove(block);
}

}  // namespace daub::host

namespace daub {

// A desktop's stack says little of a board's, so that figure stays absent.
std::optional<std::size_t> freeHeap() { return host::figure(&host::PretendHeap::freeBytes); }
std::optional<std::size_t> lowestFreeHeap() {
    return host::figure(&host::PretendHeap::lowestFreeBytes);
}
std::optional<std::size_t> largestFreeBlock() {
    return host::figure(&host::PretendHeap::largestFreeBlock);
}

}  // namespace daub
