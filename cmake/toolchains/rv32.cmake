# RV32IMAC, the instruction set of the ESP32-C3. With -icount, `minstret` repeats exactly.
set(DAUB_CHIP rv32)
set(CMAKE_SYSTEM_PROCESSOR riscv32)
set(prefix riscv64-unknown-elf)
# Without the release build of picolibc, memcpy moves a byte at a time.
set(machine -march=rv32imac -mabi=ilp32 --picolibc-buildtype=release)
set(memory __flash=0x80000000 __flash_size=0x400000
           __ram=0x80400000 __ram_size=0x2000000 __stack_size=0x40000)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-system-riscv32 -M virt -bios none -icount shift=0
    -display none -monitor none -serial none -chardev stdio,id=console
    -semihosting-config enable=on,chardev=console -kernel)
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
