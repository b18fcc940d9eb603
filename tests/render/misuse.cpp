// Programs that must not compile. CMakeLists.txt names the message that each must give.
#include "daub/graphics/text_art.h"
#include "daub/render/screen.h"

#if defined(CHANGEABLE_TABLE)
std::array<std::uint8_t, 4> cells;
const daub::Cells misuse(daub::constant<cells>, 2);
#elif defined(RAGGED_ART)
constexpr char kArt[] = "11\n1";
constexpr daub::Image kMisuse = daub::imageFromText<kArt>;
#elif defined(IMAGE_OF_A_TEMPORARY)
const daub::Image misuse = daub::ImageBufferOf<1, 1, 1>().image();
#elif defined(IMAGE_OF_THREE_BITS)
daub::ImageBufferOf<8, 8, 3> misuse;
#elif defined(SCREEN_OF_NO_SIZE)
static_assert(sizeof(daub::ScreenOf<0, 240>) > 0);
#endif
