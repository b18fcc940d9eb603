// A room to run about in. Left and right walk, A jumps, B drops a ball, and Start stops the lift.
// Once all is still, the scene sleeps.
#include <daub.h>

using namespace daub;

namespace {

constexpr char kTileArt[] = R"(
    bbbbbbbb 99999999
    3b33b3b3 44444444
    44344434 .4....4.
    44444444 ........
    45444444 ........
    44444544 ........
    44444444 ........
    44544444 ........
)";
constexpr std::array<std::uint8_t, 2> kFlags = {1, 2};  // solid, and one-way
constexpr auto kCells = [] {
    std::array<std::uint8_t, 30 * 30> cells{};
    for (std::size_t column = 0; column < 30; ++column) {
        cells[29 * 30 + column] = 1;
        if (column >= 1 && column < 7) cells[24 * 30 + column] = 2;
        if (column >= 4 && column < 11) cells[19 * 30 + column] = 2;
        if (column >= 17 && column < 24) cells[13 * 30 + column] = 1;
    }
    return cells;
}();
constexpr TileMap kRoom = {{sheetFromText<kTileArt, 8, 8>, {}, constant<kFlags>},
                           {constant<kCells>, 30}};

enum Tag : std::uint16_t { kWall, kHero, kCrate, kBall, kCoin, kLift };

class Room : public Scene {
    PhysicsWorldOf<40> world_{{0, 0.25_fx}};
    Body* hero_ = nullptr;
    Body* lift_ = nullptr;
    Random random_;
    int coins_ = 0;

    void enter(Tick& /*tick*/) override {
        world_.setTiles(kRoom);
        for (const int x : {-16, 240}) world_.add(Body(BodyKind::Static, Rect{x, -240, 16, 480}));
        hero_ = world_.add(Body(BodyKind::Kinematic, Rect{20, 216, 10, 16}).tagged(kHero));
        lift_ = world_.add(Body(BodyKind::Platform, Rect{200, 200, 32, 6})
                               .oneWay()
                               .moving({0, -0.5_fx})
                               .tagged(kLift));
        for (int i = 0; i < 5; ++i) {
            world_.add(
                Body(BodyKind::Rigid, Rect{130 + i % 2 * 3, 210 - 18 * i, 16, 16}).tagged(kCrate));
        }
        for (const Point at : {Point{24, 180}, {48, 140}, {72, 140}, {150, 92}, {174, 92}}) {
            world_.add(Body(BodyKind::Sensor, Circle{at, 4}).tagged(kCoin));
        }
    }

    void update(Tick& tick) override {
        const Input& input = tick.input;
        hero_->setVelocityX(1.5_fx * input.axisX());
        if (input.pressed(Button::A) && hero_->isOnFloor()) hero_->setVelocityY(-5);
        if (input.repeated(Button::B)) dropBall();
        if (input.pressed(Button::Start)) lift_->setVelocityY(lift_->isAsleep() ? -0.5_fx : 0);
        if (lift_->position().y < 104) lift_->setVelocityY(0.5_fx);
        if (lift_->position().y > 204) lift_->setVelocityY(-0.5_fx);

        world_.step([this](const Contact& contact) {
            Body* const met = contact.partnerOf(hero_);
            if (!contact.enters() || met == nullptr || met->tag() != kCoin) return;
            world_.remove(met);
            ++coins_;
        });
        if (world_.isAtRest()) tick.sleep();
    }

    void dropBall() {
        if (world_.size() == world_.capacity()) return;
        const Point at = random_.pointIn({20, 20, 200, 1});
        const Circle circle = {at, random_.between(4, 8)};
        const Vec2 velocity = Vec2::polar(random_.below(180));
        world_.add(Body(BodyKind::Rigid, circle)
                       .bouncing(0.7_fx)
                       .weighing(3)
                       .moving(velocity)
                       .tagged(kBall));
    }

    void draw(Renderer& r) const override {
        r.clear(Color::Navy);
        r.drawTileMap(kRoom);
        world_.forEach([&r](const Body& body) {
            constexpr std::array<Color, 6> kColors = {Color::Gray, Color::Red,    Color::Orange,
                                                      Color::Cyan, Color::Yellow, Color::Gray};
            const Color color = kColors[static_cast<std::size_t>(body.tag())];
            const Rect box = body.rect();
            if (body.isRound())
                return r.fillCircle(box.center() - Point{0, 1}, box.width / 2, color);
            r.fillRect(box, color);
            if (body.tag() == kCrate)
                r.drawRect(box, body.isAsleep() ? Color::Brown : Color::White);
        });
        r.drawText(Text<>("Coins ", coins_, "/5"), 4, 4, Color::White);
        r.drawText("A jump  B ball", r.width() - 4, 4, Color::Gray, TextStyle().rightAligned());
    }
};

}  // namespace

Game daub::makeGame() {
    static Room room;
    return Game(room).named("Physics").sized(240, 240).scaled();
}
