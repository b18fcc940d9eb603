#ifdef ESP_PLATFORM
#include "daub/ports/esp32/speaker.h"

namespace daub {

bool Esp32Speaker::start(Mixer& mixer) {
    mixer_ = &mixer;
    isStopping_ = false;
    hasStopped_ = false;
    if (open()) {
        const auto enter = [](void* self) { static_cast<Esp32Speaker*>(self)->run(); };
        if (xTaskCreate(enter, "daub sound", kStackBytes, this, kTaskPriority, &task_) == pdPASS) {
            return true;
        }
        logError("the game is silent: the heap has no room for the sound's task");
    }
    close();
    return false;
}

// A notification that comes between the look at the mixer and the wait is kept, so none is missed.
void Esp32Speaker::run() {
    while (!isStopping_) {
        if (mixer_->isIdle() && rest()) {
            ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        } else if (const esp_err_t result = playSome(*mixer_); result != ESP_OK) {
            error_ = result;
            vTaskDelay(1);  // or a write that fails at once would starve the game
        }
    }
    hasStopped_ = true;
    for (;;) ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
}

void Esp32Speaker::wake() {
    xTaskNotifyGive(task_);
    if (!hasLoggedError_) hasLoggedError_ = !detail::succeeds(error_, "playing sound");
}

void Esp32Speaker::stop() {
    isStopping_ = true;
    wake();
    while (!hasStopped_) vTaskDelay(1);
    vTaskDelete(task_);
    close();
}

}  // namespace daub
#endif
