// A shop, with every kind of widget. Use the D-pad and A, or point at it.
#include <daub.h>

using namespace daub;

namespace {

constexpr char kCoinArt[] = R"(
    ..9999..
    .9aaaa9.
    9aa7aaa9
    9a7aaaa9
    9aaaaaa9
    9aaaaaa9
    .9aaaa9.
    ..9999..
)";
constexpr std::array kWares = {"Candle", "Rope", "Lantern", "Compass", "Crêpe", "Map", "Boots"};
constexpr std::array kAnswers = {"Yes, please", "No, thank you"};
constexpr int kBagHolds = 20;

class Shop : public Scene {
    ui::Label title_{"The Wayside Shop"};
    ui::Icon coin_{imageFromText<kCoinArt>};
    ui::Label purse_;
    ui::Row heading_{title_, coin_, purse_};

    ui::List wares_{kWares, 5};
    ui::Label order_;
    ui::Slider amount_{1, 5, 1};
    ui::Checkbox wrapped_{"Gift wrap"};
    ui::Column options_{order_, amount_, wrapped_};
    ui::Row counter_{wares_, options_};

    ui::Label bagLabel_{"Bag"};
    ui::ProgressBar bag_{kBagHolds};
    ui::Row bagRow_{bagLabel_, bag_};
    ui::Button buy_{"Buy"};
    ui::Button chat_{"Chat"};
    ui::Grid buttons_{2, buy_, chat_};

    ui::Panel shop_{heading_, counter_, bagRow_, buttons_};
    ui::Anchor top_{ui::Place::Top, shop_};
    ui::Dialog dialog_;
    ui::Anchor bottom_{ui::Place::Bottom, dialog_};
    ui::Padding margin_{6, top_, bottom_};
    ui::Interface ui_{margin_};

    Tween<int> shownGold_{250};

    int price() const {
        return (5 + 3 * wares_.selected() + (wrapped_.isChecked() ? 2 : 0)) * amount_.value();
    }

    void enter(Tick& /*tick*/) override {
        title_.setColor(Color::Yellow);
        title_.setGrowing(true);
        options_.setGrowing(true);
        bag_.setGrowing(true);
        shop_.setGrowing(true);
    }

    void update(Tick& tick) override {
        ui_.update(tick);
        if (wares_.wasChosen()) ui_.setFocus(buy_);
        if (buy_.wasClicked())
            dialog_.say(tick, "A fine choice! Shall I put it in your bag?", kAnswers);
        if (chat_.wasClicked()) {
            dialog_.say(
                tick,
                "The road north is snowed in, and the ferry has not run since the autumn. "
                "If I were you I would take a lantern, and a good long rope.\fMind the step.");
        }
        if (dialog_.choice() == 0) {
            shownGold_.moveTo(tick, shownGold_.target() - price(), 600, ease::outCubic);
            bag_.setValue(bag_.value() + amount_.value());
        }
        shownGold_.update(tick);

        purse_.setText(shownGold_.value());
        order_.setText(amount_.value(), " for ", price(), " gold");
        buy_.setEnabled(price() <= shownGold_.target() &&
                        bag_.value() + amount_.value() <= kBagHolds);
        tick.sleep();
    }

    void draw(Renderer& r) const override {
        r.clear(Color::DarkGreen);
        ui_.draw(r);
    }
};

}  // namespace

Game daub::makeGame() {
    static Shop shop;
    return Game(shop).named("Interface").sized(240, 240).scaled();
}
