#include "daub/engine/stats_log.h"

#include "daub/base/log.h"

namespace daub {

void StatsLog::afterFrame(const FrameStats& stats) {
    ++sums_.frames;
    sums_.drawCalls += stats.drawCalls;
    sums_.damagedPixels += stats.damagedPixels;
    sums_.damagedPermille += stats.damagedPermille();
    sums_.windows += stats.windows;
    sums_.bytes += stats.bytes;
    sums_.updateTime += stats.updateTime;
    sums_.drawTime += stats.drawTime;
    sums_.presentTime += stats.presentTime;
    if (every_ == Every::Second && stats.time / 1000 == second_) return;

    const auto mean = [&](std::int64_t sum) { return (sum + sums_.frames / 2) / sums_.frames; };
    const auto title = every_ == Every::Frame ? Text<>("frame ", stats.step)
                                              : Text<>("mean of ", sums_.frames, " frames");
    logInfo(title.view(), ": ", mean(sums_.drawCalls), " calls, ", mean(sums_.damagedPixels),
            " pixels damaged (", Decimal{mean(sums_.damagedPermille), 1}, "%), ", mean(sums_.bytes),
            " bytes in ", mean(sums_.windows), " windows; update ", mean(sums_.updateTime),
            " us, draw ", mean(sums_.drawTime), " us, present ", mean(sums_.presentTime), " us");
    sums_ = {};
    second_ = stats.time / 1000;
}

}  // namespace daub
