// A game that cannot run out of memory by surprise. Bullets come from a pool and enemies from an
// arena, and both are too small on purpose, to show what happens when they are full.
//
// Left and right steer. Hold A to fire faster than the pool allows; B calls in more enemies; Start
// ends the wave, which empties the arena. Run it with `--heap 200K` to give the overlay a heap.
#include <daub.h>

#include <algorithm>

namespace {

using daub::Button;
using daub::Color;

constexpr daub::Rect kField = {0, 48, 240, 192};

constexpr char kShipArt[] = R"(
    .....7.....
    ....7c7....
    ....7c7....
    .8.77777.8.
    .777777777.
    77767776777
    7...9.9...7
)";
constexpr char kEnemyArt[] = R"(
    ...bbbbb...
    .bbbbbbbbb.
    bb77bbb77bb
    bb71bbb17bb
    bbbbbbbbbbb
    .b.b.b.b.b.
    b..b...b..b
)";
constexpr daub::Image kShip = daub::imageFromText<kShipArt>;
constexpr daub::Image kEnemy = daub::imageFromText<kEnemyArt>;
constexpr daub::Size kSpriteSize = {11, 7};

struct Bullet : daub::Entity {
    explicit Bullet(daub::Point start) : at(start) {}

    void update(daub::Tick& /*tick*/) override { at.y -= 2; }
    void draw(daub::Renderer& r) const override { r.fillRect(at.x, at.y, 1, 3, Color::Yellow); }

    daub::Point at;
};

struct Enemy : daub::Entity {
    Enemy(daub::Point start, Enemy* older) : at(start), next(older) {}

    daub::Rect box() const { return {at.x, at.y, kSpriteSize.width, kSpriteSize.height}; }

    void update(daub::Tick& /*tick*/) override {
        if (!kField.contains(box().moved({heading, 0}))) heading = -heading;
        at.x += heading;
    }
    void draw(daub::Renderer& r) const override { r.drawSprite(kEnemy, at.x, at.y); }

    daub::Point at;
    int heading = 1;
    Enemy* next;
};

struct Gauge {
    const char* name;
    std::size_t used;
    std::size_t capacity;
    int refusals;
    bool isFull;

    void draw(daub::Renderer& r, int y) const {
        constexpr int kWidth = 156;
        r.drawText(daub::Text<>(name, ' ', used, '/', capacity), 4, y, Color::White);
        if (refusals > 0) {
            r.drawText(daub::Text<>(std::min(refusals, 999), " lost"), 4 + kWidth, y, Color::Pink,
                       daub::TextStyle().rightAligned());
        }
        r.fillRect(4, y + 12, kWidth, 4, Color::DarkGray);
        r.fillRect(4, y + 12, static_cast<int>(used * kWidth / capacity), 4,
                   isFull ? Color::Red : Color::Green);
    }
};

class Wave : public daub::Scene {
    void enter(daub::Tick& tick) override {
        tick.attach(overlay_);
        newestEnemy_ = nullptr;  // the arena has destroyed the last wave
        for (int i = 0; i < 6; ++i) callEnemy();
    }

    void update(daub::Tick& tick) override {
        const daub::Input& input = tick.input;
        shipX_ = std::clamp(shipX_ + 2 * input.axisX(), 0, kField.width - kSpriteSize.width);
        if (tick.step % (input.held(Button::A) ? 3 : 12) == 0) fire();
        if (input.repeated(Button::B) || tick.step % 45 == 0) callEnemy();
        if (input.pressed(Button::Start)) tick.scenes.replace(*this);

        entities_.update(tick);
        for (Bullet& bullet : bullets_) {
            // A released bullet leaves the scene by itself.
            if (!kField.contains(bullet.at) || hitEnemyAt(bullet.at)) bullets_.release(bullet);
        }
        alarm_.check();
    }

    // With the pool full, the shot is not fired. There is room again as soon as a bullet is spent.
    void fire() {
        const daub::Point muzzle = {shipX_ + kSpriteSize.width / 2, kShipY - 3};
        if (Bullet* bullet = bullets_.acquire(muzzle)) entities_.add(*bullet);
    }

    // With the arena full, no enemy comes. A dead one keeps its bytes until the wave ends.
    void callEnemy() {
        Enemy* enemy = arena_.make<Enemy>(random_.pointIn({8, 56, 210, 90}), newestEnemy_);
        isArenaFull_ = enemy == nullptr;
        if (isArenaFull_) return;
        entities_.add(*enemy);
        newestEnemy_ = enemy;
    }

    bool hitEnemyAt(daub::Point point) {
        for (Enemy* enemy = newestEnemy_; enemy != nullptr; enemy = enemy->next) {
            if (!enemy->isInScene() || !enemy->box().contains(point)) continue;
            enemy->leaveScene();
            return true;
        }
        return false;
    }

    void draw(daub::Renderer& r) const override {
        r.fillRect(kField, Color::Navy);
        entities_.draw(r);
        r.drawSprite(kShip, shipX_, kShipY);

        const auto live = static_cast<std::size_t>(bullets_.size());
        Gauge{"pool", live, kBullets, bullets_.refusals(), bullets_.isFull()}.draw(r, 3);
        Gauge{"arena", memory_.used(), memory_.capacity(), memory_.refusals(), isArenaFull_}.draw(
            r, 25);
        r.drawText(
            isArenaFull_ ? "The arena is full: Start empties it" : "A: rapid fire   B: enemy", 120,
            228, isArenaFull_ ? Color::Pink : Color::Gray, daub::TextStyle().centered());
    }

    static void onLowMemory(std::size_t left) { daub::logWarning(left, " bytes of heap left"); }

    static constexpr int kShipY = 214;
    static constexpr std::size_t kBullets = 16;

    daub::PoolOf<Bullet, kBullets> bullets_{"bullets"};
    daub::ArenaOf<1536> memory_{"enemies"};
    daub::SceneArena arena_{*this, memory_};
    daub::Entities entities_;
    daub::DebugOverlay overlay_;
    daub::LowMemoryAlarm<> alarm_{8192, onLowMemory};
    daub::Random random_;
    Enemy* newestEnemy_ = nullptr;
    int shipX_ = 114;
    bool isArenaFull_ = false;
};

}  // namespace

daub::Game daub::makeGame() {
    static Wave wave;
    return Game(wave).named("Memory budget").sized(240, 240).scaled();
}
