#include "battle.h"

namespace starling {
namespace {

constexpr int kShipRadius = 5;  // far less than it looks, which makes for narrow escapes
constexpr Rect kRange = {0, 14, 240, 226};  // of bolts, so that an enemy is seen before it is hit
constexpr int kNovaDamage = 60;
constexpr int kWarpSteps = 100;
constexpr int kFlashSteps = 10;

const Sheet& lookOf(Prize prize) {
    switch (prize) {
        case Prize::Power: return assets::podPower;
        case Prize::Guard: return assets::podGuard;
        case Prize::Nova: return assets::podNova;
        case Prize::Life: return assets::podLife;
        default: return assets::gem;
    }
}

}  // namespace

void Battle::start() {
    ship_ = {};
    random_ = Random();
    score_ = chain_ = 0;
    enterSector(0);
}

void Battle::enterSector(int level) {
    level_ = level;
    isWon_ = false;
    novaRadius_ = newsFor_ = 0;
    ship_.comeIn();
    bolts_.clear();
    bullets_.clear();
    enemies_.clear();
    pickups_.clear();
    explosions_.clear();
    sky_.show(sector(), 30);
    audio.loopMusic(*sector().song);
    begin(Phase::Arrival);
}

void Battle::begin(Phase phase) {
    phase_ = phase;
    clock_ = 0;
}

void Battle::update(Tick& tick, bool wantsNova) {
    phase_ == Phase::Departure ? ship_.blastOff(clock_) : ship_.update(tick.input);
    const bool isFighting = ship_.isFlying() && phase_ > Phase::Arrival && phase_ < Phase::Wreck;
    if (isFighting && ship_.age % 7 == 0) fireBolts();
    if (isFighting && wantsNova && ship_.novas > 0 && novaRadius_ == 0) {
        --ship_.novas;
        ship_.safeFor = std::max(ship_.safeFor, kSecond);
        novaPlace_ = ship_.place;
        novaRadius_ = 1;
        audio.play(effect::kNova);
    }

    direct(tick);
    moveBolts(tick);
    spreadNova(tick);
    moveEnemies(tick);
    moveBullets(tick);
    movePickups(tick);
    coast(tick);
}

void Battle::coast(Tick& tick) {
    explosions_.update(tick);
    sky_.update(phase_ == Phase::Departure || (phase_ == Phase::Arrival && clock_ < kSecond));
    sky_.movePlanet();
    if (newsFor_ > 0) --newsFor_;
}

// The course of a sector.

void Battle::direct(Tick& tick) {
    int flash = 0;  // hides the change of sky
    switch (phase_) {
        case Phase::Arrival:
            flash = std::max(kFlashSteps - clock_, 0);
            if (clock_ == 2 * kSecond) return begin(Phase::Waves);
            break;
        case Phase::Waves:
            if (launchWaves() || !enemies_.isEmpty()) break;
            audio.stopMusic();
            audio.play(effect::kSiren);
            return begin(Phase::Warning);
        case Phase::Warning:
            if (clock_ < 2 * kSecond) break;
            boss_ = enemies_.handleOf(*enemies_.acquire(sector().boss, path::prowl, 120));
            audio.loopMusic(music::kBoss);
            return begin(Phase::Boss);
        case Phase::Boss: break;
        case Phase::Wreck:
            burnWreck(tick);
            if (boss() != nullptr || !pickups_.isEmpty() || !ship_.isFlying()) break;
            audio.play(effect::kWarp);
            return begin(Phase::Departure);
        case Phase::Departure:
            if (clock_ < kWarpSteps) break;
            isWon_ = &sector() == &kSectors.back();
            if (!isWon_) enterSector(level_ + 1);
            flash = isWon_ ? 0 : kFlashSteps;
            break;
    }
    tick.palette.setFade(rgb(0xC8E8FF), flash * Palette::kFullFade / kFlashSteps);
    ++clock_;
}

// True while there are more to come.
bool Battle::launchWaves() {
    bool hasMore = false;
    for (const Wave& wave : sector().waves) {
        const int time = clock_ - wave.second * kSecond;
        const int last = (wave.count - 1) * wave.stepsApart;
        if (time <= last) hasMore = true;
        if (time < 0 || time > last || time % wave.stepsApart != 0) continue;
        launch(wave, wave.side == Side::Right, time == last ? wave.prize : Prize::None);
        if (wave.side == Side::Both) launch(wave, true, Prize::None);
    }
    return hasMore;
}

void Battle::launch(const Wave& wave, bool isMirrored, Prize prize) {
    int lane = wave.lane;
    if (lane == Wave::kAnywhere) lane = random_.between(16, 208);
    if (lane == Wave::kOverShip) lane = ship_.place.x.rounded();
    addIfRoom(enemies_, {wave.species, wave.path, lane, isMirrored, prize});
}

void Battle::burnWreck(Tick& tick) {
    Enemy* const wreck = enemies_.get(boss_);
    if (wreck == nullptr || clock_ % 6 != 0) return;
    wreck->hurt(0);
    const Vec2 place = Vec2::of(random_.pointIn(wreck->body()));
    clock_ % 30 == 0 ? explosions_.boom(tick, place) : explosions_.pop(tick, place);
    if (clock_ < 90) return;
    for (const int x : {-28, 28}) explosions_.boom(tick, wreck->place + Vec2{x, 0});
    destroy(tick, *wreck);
}

// The ship's weapons.

void Battle::fireBolts() {
    for (int slot = -ship_.power; slot <= ship_.power; slot += 2) {
        const Fixed spread = std::abs(slot) > 1 ? 0.22_fx * slot : 0;
        addIfRoom(bolts_, {ship_.place + Vec2{3 * slot, std::abs(slot) * 2 - 10}, {spread, -7}});
    }
    audio.play(effect::kShot);
}

void Battle::moveBolts(Tick& tick) {
    bool hasHit = false;
    for (Shot& bolt : bolts_) {
        bolt.place += bolt.speed;
        const Point tip = bolt.place.rounded();
        const auto target = std::find_if(enemies_.begin(), enemies_.end(), [&](const Enemy& enemy) {
            return enemy.health > 0 && enemy.body().grown(2).contains(tip);
        });
        if (target != enemies_.end()) {
            target->hurt(1);
            explosions_.glint(tick, bolt.place, 1);
            hasHit = true;
        }
        if (target != enemies_.end() || !kRange.contains(tip)) bolts_.release(bolt);
    }
    if (hasHit) audio.play(effect::kDent);
}

// A ring that wipes out bullets, and hurts each enemy once.
void Battle::spreadNova(Tick& tick) {
    if (novaRadius_ == 0) return;
    novaRadius_ = novaRadius_ < 300 ? novaRadius_ + 7 : 0;
    for (const Shot& bullet : bullets_) {
        if (!isNear(bullet.place, novaPlace_, novaRadius_)) continue;
        explosions_.glint(tick, bullet.place, 2);
        bullets_.release(bullet);
    }
    for (Enemy& enemy : enemies_) {
        const bool isInside = isNear(enemy.place, novaPlace_, novaRadius_);
        if (isInside && !enemy.hasFeltNova) enemy.hurt(kNovaDamage);
        enemy.hasFeltNova = novaRadius_ != 0 && (isInside || enemy.hasFeltNova);
    }
}

// The enemy.

void Battle::moveEnemies(Tick& tick) {
    for (Enemy& enemy : enemies_) {
        if (enemy.health > 0) {
            enemy.fly();
            for (const Gun& gun : enemy.species->guns) fire(enemy, gun);
            if (enemy.body().contains(ship_.place.rounded())) hitShip(tick);
            if (enemy.hasLeft()) enemies_.release(enemy);
        } else if (&enemy != boss()) {
            destroy(tick, enemy);
        } else if (phase_ == Phase::Boss) {
            for (const Shot& bullet : bullets_) explosions_.glint(tick, bullet.place, 1);
            bullets_.clear();
            audio.stopMusic();
            begin(Phase::Wreck);
        }
    }
}

void Battle::fire(const Enemy& enemy, const Gun& gun) {
    const int time = enemy.age % Gun::kCycle;
    if (enemy.age % gun.every != 0 || time < gun.from || time >= gun.until) return;
    if (gun.isLastResort && enemy.health > enemy.species->health / 2) return;
    // A shot from off the screen, or from close by, could not be dodged.
    if (!kScreen.contains(enemy.place.rounded()) || isNear(enemy.place, ship_.place, 48)) return;

    const Fixed speed = gun.speed * (1 + 0.08_fx * std::min(level_, 12));
    for (const int side : {1, -1}) {
        const Vec2 muzzle = enemy.place + Vec2{side * gun.mount.x, gun.mount.y};
        const Fixed aim = gun.spin == Gun::kAtShip
                              ? (ship_.place - muzzle).angle()
                              : 90 + side * (enemy.age / gun.every * gun.spin % 360);
        for (int i = 0; i < gun.count; ++i) {
            const Fixed turn = Fixed(2 * i + 1 - gun.count) * gun.degreesApart / 2;
            addIfRoom(bullets_, {muzzle, Vec2::polar(aim + turn, speed), gun.look});
        }
        if (gun.mount.x == 0) break;
    }
}

void Battle::destroy(Tick& tick, Enemy& enemy) {
    const Species& species = *enemy.species;
    species.gems > 2 ? explosions_.boom(tick, enemy.place) : explosions_.pop(tick, enemy.place);
    score_ += species.score;
    if (enemy.prize != Prize::None) addIfRoom(pickups_, {enemy.prize, enemy.place, {0, -1}});
    for (int i = 0; i < species.gems; ++i) {
        const Vec2 toss = Vec2::polar(360 * i / species.gems - 90, 0.6_fx + 0.08_fx * species.gems);
        addIfRoom(pickups_, {Prize::Gem, enemy.place, toss});
    }
    enemies_.release(enemy);
}

void Battle::moveBullets(Tick& tick) {
    for (Shot& bullet : bullets_) {
        bullet.place += bullet.speed;
        const bool hasHit = ship_.isFlying() && isNear(bullet.place, ship_.place, kShipRadius);
        if (hasHit) hitShip(tick);
        if (hasHit || !kScreen.grown(5).contains(bullet.place.rounded())) bullets_.release(bullet);
    }
}

void Battle::hitShip(Tick& tick) {
    if (!ship_.isFlying() || ship_.safeFor > 0) return;
    explosions_.glint(tick, ship_.place, 24);
    if (std::exchange(ship_.hasGuard, false)) {
        ship_.safeFor = kSecond;
        audio.play(sounds::kHit);
        return;
    }
    explosions_.boom(tick, ship_.place);
    audio.play(effect::kCrash);
    if (ship_.power > 1) addIfRoom(pickups_, {Prize::Power, {ship_.place.x, 60}, {0, -1}});
    chain_ = 0;
    ship_.crash();
}

// Prizes.

void Battle::movePickups(Tick& tick) {
    const int pull = phase_ == Phase::Wreck && clock_ > 2 * kSecond ? 400 : 40;
    for (Pickup& pickup : pickups_) {
        const bool isPulled = ship_.isFlying() && isNear(pickup.place, ship_.place, pull);
        pickup.speed = isPulled ? (ship_.place - pickup.place).normalized() * 4
                                : mix(pickup.speed, {0, 0.9_fx}, 0.04_fx);
        pickup.place += pickup.speed;
        if (isPulled && isNear(pickup.place, ship_.place, 10)) {
            explosions_.glint(tick, pickup.place, pickup.prize == Prize::Gem ? 2 : 16);
            take(pickup.prize);
            pickups_.release(pickup);
        } else if (pickup.place.y > kScreen.bottom() + 10) {
            if (pickup.prize == Prize::Gem) chain_ = 0;
            pickups_.release(pickup);
        }
    }
}

void Battle::take(Prize prize) {
    if (prize == Prize::Gem) {
        chain_ = std::min(chain_ + 1, 9);
        score_ += 50 * chain_;
        audio.play(effect::kGem.at({note("A5").cents + 100 * chain_}));
        return;
    }
    score_ += 500;
    audio.play(effect::kPod);
    newsFor_ = kSecond;
    if (prize == Prize::Power) {
        ship_.power = std::min(ship_.power + 1, Ship::kMostPower);
        news_ = ship_.power == Ship::kMostPower ? "FULL POWER" : "POWER UP";
    } else if (prize == Prize::Guard) {
        ship_.hasGuard = true;
        news_ = "SHIELD";
    } else if (prize == Prize::Nova) {
        ship_.novas = std::min(ship_.novas + 1, Ship::kMostSpares);
        news_ = "NOVA";
    } else {
        ship_.lives = std::min(ship_.lives + 1, Ship::kMostSpares);
        news_ = "EXTRA SHIP";
    }
}

// Only the actors shake. A jolt of the nebula would have the whole screen sent.
void Battle::draw(Renderer& r) const {
    sky_.draw(r);
    r.scoped([&] {
        r.setCamera(explosions_.jolt());
        for (const Enemy& enemy : enemies_) enemy.draw(r);
        for (const Shot& bolt : bolts_) drawAt(r, assets::bolt, bolt.place);
        for (const Pickup& pickup : pickups_) {
            drawAt(r, looped(lookOf(pickup.prize), ship_.age, 7), pickup.place);
        }
        ship_.draw(r);
        explosions_.draw(r);
    });
    for (const Shot& bullet : bullets_) drawAt(r, looped(*bullet.look, ship_.age, 5), bullet.place);
    if (novaRadius_ > 0) {
        r.drawCircle(novaPlace_.rounded(), novaRadius_, Color::White);
        r.drawCircle(novaPlace_.rounded(), novaRadius_ - 1, Color::Cyan);
        r.drawCircle(novaPlace_.rounded(), novaRadius_ - 4, Color::Blue);
    }
    if (newsFor_ > 0) {
        const Point over = ship_.place.rounded() + Point{0, newsFor_ / 6 - 36};
        write(r, news_, {std::clamp(over.x, 44, 196), over.y}, Color::Yellow);
    }
}

}  // namespace starling
