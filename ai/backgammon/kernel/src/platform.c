/* What the kernel needs to know about the machine that it runs on. */
#include "bearoff.h"
#include "inputs.h"
#include "layer.h"

/* Must be called once, before anything else but instruction_set. */
EXPORT void prepare_kernel(const BearoffRow *bearoff) {
    prepare_inputs();
    prepare_layers();
    prepare_bearoff(bearoff);
}

enum { PORTABLE, AVX2, AVX512 };

#ifdef __x86_64__
#include <cpuid.h>

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

/* The widest build that both the processor and the operating system can run. */
EXPORT int instruction_set(void) {
    unsigned a, b, c, d, saved_registers;
    unsigned basics = bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C | bit_MOVBE | bit_POPCNT;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, basics)) return PORTABLE;
    if (!__get_cpuid(0x80000001, &a, &b, &c, &d) || !has_all(c, bit_LZCNT)) return PORTABLE;
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return PORTABLE;
    __asm__("xgetbv" : "=a"(saved_registers), "=d"(d) : "c"(0));
    const unsigned ymm_saved = 0x06, zmm_saved = 0xE6;
    if (!has_all(saved_registers, ymm_saved) || !has_all(b, bit_AVX2 | bit_BMI | bit_BMI2))
        return PORTABLE;
    unsigned avx512 = bit_AVX512F | bit_AVX512BW | bit_AVX512CD | bit_AVX512DQ | bit_AVX512VL;
    return has_all(saved_registers, zmm_saved) && has_all(b, avx512) ? AVX512 : AVX2;
}
#else
EXPORT int instruction_set(void) { return PORTABLE; }
#endif

#ifdef _WIN32
/* Stands in for the C runtime's entry point. */
int DllMainCRTStartup(void *module, unsigned reason, void *reserved) {
    (void)module, (void)reason, (void)reserved;
    return 1;
}
#endif
