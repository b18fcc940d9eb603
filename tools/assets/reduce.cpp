// Splits the group of colours with the most error at its mean until there are enough groups, and
// then lets each colour move to the group whose mean is nearest.
#include "reduce.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace daub::convert {
namespace {

using Channels = std::array<int, 3>;
constexpr Channels kEyeWeights = {3, 4, 2};
constexpr int kRefinements = 3;

Channels channelsOf(Rgb565 color) {
    const auto hex = static_cast<int>(color.rgb888());
    return {hex >> 16, hex >> 8 & 255, hex & 255};
}

int errorIn(std::size_t channel, const Channels& a, const Channels& b) {
    return kEyeWeights[channel] * (a[channel] - b[channel]) * (a[channel] - b[channel]);
}

struct Group {
    std::vector<CountedColor> colors;
    Channels mean = {};
    std::size_t widest = 0;  ///< the channel with the most error
    std::int64_t error = 0;

    explicit Group(std::vector<CountedColor> members) : colors(std::move(members)) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            std::int64_t sum = 0;
            std::int64_t pixels = 0;
            for (const CountedColor& each : colors) {
                sum += channelsOf(each.color)[channel] * each.pixels;
                pixels += each.pixels;
            }
            mean[channel] = static_cast<int>(sum / pixels);
            std::int64_t own = 0;
            for (const CountedColor& each : colors) {
                own += errorIn(channel, channelsOf(each.color), mean) * each.pixels;
            }
            if (own > error) widest = channel;
            error = std::max(error, own);
        }
    }

    Rgb565 color() const {
        const auto level = [&](std::size_t channel, int most) {
            return (mean[channel] * most + 127) / 255;
        };
        return Rgb565(
            static_cast<std::uint16_t>(level(0, 31) << 11 | level(1, 63) << 5 | level(2, 31)));
    }
};

}  // namespace

std::vector<Rgb565> representatives(std::vector<CountedColor> colors, int count) {
    if (colors.empty() || count <= 0) return {};
    std::vector<Group> groups = {Group(colors)};
    while (groups.size() < static_cast<std::size_t>(count)) {
        Group& worst =
            *std::max_element(groups.begin(), groups.end(),
                              [](const Group& a, const Group& b) { return a.error < b.error; });
        if (worst.error == 0) break;
        std::vector<CountedColor> halves[2];
        for (const CountedColor& each : worst.colors) {
            halves[channelsOf(each.color)[worst.widest] > worst.mean[worst.widest] ? 1 : 0]
                .push_back(each);
        }
        worst = Group(std::move(halves[0]));
        groups.emplace_back(std::move(halves[1]));
    }

    std::vector<Rgb565> chosen;
    for (const Group& group : groups) chosen.push_back(group.color());
    for (int round = 0; round < kRefinements; ++round) {
        std::vector<std::vector<CountedColor>> members(chosen.size());
        for (const CountedColor& each : colors) {
            members[nearest(each.color, chosen)].push_back(each);
        }
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            if (!members[i].empty()) chosen[i] = Group(std::move(members[i])).color();
        }
    }
    return chosen;
}

std::size_t nearest(Rgb565 color, const std::vector<Rgb565>& choices) {
    const Channels wanted = channelsOf(color);
    std::size_t best = 0;
    int least = INT32_MAX;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Channels choice = channelsOf(choices[i]);
        const int error =
            errorIn(0, wanted, choice) + errorIn(1, wanted, choice) + errorIn(2, wanted, choice);
        if (error < least) best = i;
        least = std::min(least, error);
    }
    return best;
}

int channelDistance(Rgb565 a, Rgb565 b) {
    const Channels from = channelsOf(a);
    const Channels to = channelsOf(b);
    return std::max(
        {std::abs(from[0] - to[0]), std::abs(from[1] - to[1]), std::abs(from[2] - to[2])});
}

}  // namespace daub::convert
