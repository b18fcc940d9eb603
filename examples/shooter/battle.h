// The rules: one run through the sectors, from the first wave to the last boss or the last life.
#pragma once

#include "explosions.h"
#include "ship.h"
#include "sky.h"

namespace starling {

class Battle {
public:
    /// A sector goes through these in order.
    enum class Phase : std::uint8_t { Arrival, Waves, Warning, Boss, Wreck, Departure };

    void start();
    /// After a win: the same sectors again, with quicker bullets.
    void flyOn() { enterSector(level_ + 1); }
    void update(Tick& tick, bool wantsNova);
    /// Moves only the sky and the fire, once the battle is over.
    void coast(Tick& tick);
    void draw(Renderer& r) const;

    bool isLost() const { return ship_.lives == 0 && ship_.awayFor == 0; }
    bool isWon() const { return isWon_; }

    const Ship& ship() const { return ship_; }
    const Sector& sector() const { return kSectors[level_ % kSectors.size()]; }
    int level() const { return level_; }
    Phase phase() const { return phase_; }
    /// Steps since the phase began.
    int clock() const { return clock_; }
    /// Null unless it is on the screen.
    const Enemy* boss() const { return enemies_.get(boss_); }
    int score() const { return score_; }
    /// Gems taken since one was missed, up to 9. Each adds to the next one's worth.
    int chain() const { return chain_; }

private:
    struct Shot {
        Vec2 place;
        Vec2 speed;
        const Sheet* look = nullptr;
    };
    struct Pickup {
        Prize prize;
        Vec2 place;
        Vec2 speed;
    };

    void enterSector(int level);
    void begin(Phase phase);
    void direct(Tick& tick);
    bool launchWaves();
    void launch(const Wave& wave, bool isMirrored, Prize prize);
    void burnWreck(Tick& tick);

    void fireBolts();
    void moveBolts(Tick& tick);
    void spreadNova(Tick& tick);
    void moveEnemies(Tick& tick);
    void fire(const Enemy& enemy, const Gun& gun);
    void destroy(Tick& tick, Enemy& enemy);
    void moveBullets(Tick& tick);
    void hitShip(Tick& tick);
    void movePickups(Tick& tick);
    void take(Prize prize);

    Ship ship_;
    PoolOf<Shot, 32> bolts_{"bolts"};
    PoolOf<Shot, 96> bullets_{"bullets"};
    PoolOf<Enemy, 32> enemies_{"enemies"};
    PoolOf<Pickup, 32> pickups_{"pickups"};
    Handle<Enemy> boss_;
    Vec2 novaPlace_;
    int novaRadius_ = 0;  // 0 while there is none

    Sky sky_;
    Explosions explosions_;
    Random random_;
    Phase phase_ = Phase::Arrival;
    int clock_ = 0;
    int level_ = 0;
    int score_ = 0;
    int chain_ = 0;
    bool isWon_ = false;
    const char* news_ = "";  // what the last pod gave
    int newsFor_ = 0;
};

}  // namespace starling
