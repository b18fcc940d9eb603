# A Cortex-M0 with 16 KB of RAM. Like Xtensa, it traps any unaligned access.
set(DAUB_CHIP cortex_m0)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(prefix arm-none-eabi)
set(machine -mcpu=cortex-m0 -mthumb)
set(memory __flash=0 __flash_size=256K __ram=0x20000000 __ram_size=16K)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-system-arm -M microbit
    -display none -monitor none -serial none -chardev stdio,id=console
    -semihosting-config enable=on,chardev=console -kernel)
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
