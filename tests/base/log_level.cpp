// Built at two values of DAUB_LOG_LEVEL; log_level.cmake looks for these words in the programs.
#include "daub/base/log.h"

int main(int count, char** /*arguments*/) {
    daub::logError("marker-error ", count);
    daub::logWarning("marker-warning ", count);
    daub::logInfo("marker-info ", count);
    daub::logDebug("marker-debug ", count);
}
