// Makes up a game, and then each of its frames as a small change to the one before.
//
// Each game gets its own habits: a few verbs and a few kinds of change, in its own proportions.
// A game that did a bit of everything would damage the whole screen, and so hide every fault.
#pragma once

#include "daub/display/display.h"
#include "render/random/model.h"
#include "render/random/props.h"

namespace daub::test {

/// What the next frame has that the last did not.
struct Changes {
    bool hasNewCalls = false;
    bool hasEdits = false;  ///< to things that the calls name
    std::uint32_t milliseconds = 0;
};

class Author {
public:
    Author(Model& model, Props& props, Dice& dice, const DisplayInfo& display);

    Changes change();
    /// Edits or replaces something, as a careless game might while it draws, and tells no snapshot.
    /// True if the frame must be exact even so. `mend` then tells the snapshots.
    bool blunder();
    void mend() { invalidateSnapshots(); }

private:
    enum class Habit : std::uint8_t {
        Tweak,
        MoveAll,
        Insert,
        Remove,
        Reorder,
        Scroll,
        Walk,
        Scenery,
        Snapshot,
        Replace,
        EditPictures,
        DrawOnSurface,
        EditMap,
        EditDots,
        Wait,
    };
    static constexpr int kHabits = static_cast<int>(Habit::Wait) + 1;

    void addHabit(Habit habit);
    void addBackdrop();
    Verb pickVerb();
    int pickDrawn(Verb verb);
    Call makeCall(Verb verb);
    Point pickPoint(const Call& call);
    int pickExtent();
    int pickColor();
    Rect pickClip();
    void pickSource(Call& call);
    void pickScale(Call& call);
    void insertCharacter(Call& call);
    Walker makeWalker();

    void tweak(Call& call);
    void tweakText(Call& call);
    void changeList(Model::Calls& calls, Habit habit);
    void scroll();
    void walk();
    void drawOnSurface();
    void act(Habit habit, Changes& changes);
    void invalidateSnapshots();

    Model& model_;
    Props& props_;
    Dice& dice_;
    Size screen_;
    ScrollAxis scrollAxis_;
    List<Verb, 12> verbs_;
    List<Habit, 8> habits_;
    int rarity_;  ///< of clips, opacity and extreme values
    int colors_;
    Point velocity_;
};

}  // namespace daub::test
