// A borrowed function or lambda, for parameters. Unlike std::function it never allocates.
#pragma once

#include <type_traits>
#include <utility>

namespace daub {

template <class Signature>
class FunctionRef;

/// It does not keep a temporary alive, so do not store one.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
public:
    template <class F,
              class = std::enable_if_t<std::is_class_v<F> && !std::is_same_v<F, FunctionRef> &&
                                       std::is_invocable_r_v<Result, const F&, Args...>>>
    FunctionRef(const F& function)
        : target_{&function}, call_([](Target target, Args... args) -> Result {
              return (*static_cast<const F*>(target.object))(std::forward<Args>(args)...);
          }) {}

    FunctionRef(Result (*function)(Args...))
        : target_{nullptr}, call_([](Target target, Args... args) -> Result {
              return target.function(std::forward<Args>(args)...);
          }) {
        target_.function = function;
    }

    Result operator()(Args... args) const { return call_(target_, std::forward<Args>(args)...); }

private:
    union Target {
        const void* object;
        Result (*function)(Args...);
    };

    Target target_;
    Result (*call_)(Target, Args...);
};

}  // namespace daub
