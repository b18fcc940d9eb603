# What the bare-metal toolchains share: Debian's GCC with picolibc, run under QEMU with
# semihosting, so that printf, fopen and the exit status reach the host.
# The including file sets DAUB_CHIP, `prefix`, `machine` (compiler flags) and `memory` (symbols).
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_CXX_COMPILER ${prefix}-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Debian's RISC-V compiler has no C++ headers. ARM's serve, since nothing links libstdc++.
file(GLOB headers /usr/include/newlib/c++/*)
if(NOT headers)
    message(FATAL_ERROR "No C++ headers for ${DAUB_CHIP}: install libstdc++-arm-none-eabi-newlib")
endif()
list(GET headers -1 headers)

string(JOIN " " CMAKE_CXX_FLAGS_INIT
    ${machine} --specs=picolibc.specs -ffunction-sections -fdata-sections
    -fno-exceptions -fno-rtti -fno-threadsafe-statics
    -isystem ${headers} -isystem ${headers}/arm-none-eabi/thumb/v6-m/nofp)

list(TRANSFORM memory PREPEND -Wl,--defsym=)
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT
    --oslib=semihost --crt0=semihost -Wl,--gc-sections ${memory} -Tpicolibc.ld)

# The C driver links no C++ run-time library, so any use of the heap's `new` fails to link.
set(CMAKE_CXX_LINK_EXECUTABLE
    "${prefix}-gcc <FLAGS> <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
