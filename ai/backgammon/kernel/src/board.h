/* A position, and bit masks of its points.
 *
 * The kernel is written with Clang's vector types, and is compiled once for each instruction
 * set. It has no C runtime: Python passes every buffer and owns every thread. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

/* A vector that may lie at any address that suits one of its elements. */
#define VECTOR(element, count) \
    element __attribute__((ext_vector_type(count), aligned(sizeof(element))))

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { OFF = 0, HOME_POINTS = 6, BAR = 25, SLOTS = 26, CHECKERS = 15 };

/* One side's counts: borne off, points 1 to 24, the bar, then six zeros. */
typedef VECTOR(uint8_t, 32) Side;

/* Seen by the side on roll. Each side counts points in its own direction. */
typedef struct {
    Side mine, theirs;
} Board;

/* Bit p stands for point p. */
typedef uint32_t Mask;
typedef bool SideBits __attribute__((ext_vector_type(32)));

#define BIT(point) ((Mask)1 << (point))
#define BELOW(point) (BIT(point) - 1)
#define POINTS (BELOW(BAR) & ~BIT(OFF))
#define HOME (BELOW(HOME_POINTS + 1) & POINTS)

/* The slots in which a comparison of sides holds, as in WHERE(side >= 2). */
#define WHERE(comparison) __builtin_bit_cast(Mask, __builtin_convertvector(comparison, SideBits))

static const Side SLOT_NUMBERS = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                  16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

static inline int count_bits(Mask mask) { return __builtin_popcount(mask); }
static inline int lowest(Mask mask) { return __builtin_ctz(mask); }
static inline int highest(Mask mask) { return 31 - __builtin_clz(mask | 1); }

/* The same points in the other side's numbering. */
static inline Mask facing(Mask mask) { return __builtin_bitreverse32(mask & POINTS) >> 6; }

static inline Mask occupied(Side side) { return WHERE(side > 0) & ~BIT(OFF); }
static inline Board swapped(const Board *board) { return (Board){board->theirs, board->mine}; }

static inline bool same_board(const Board *a, const Board *b) {
    return !WHERE(a->theirs != b->theirs) && !WHERE(a->mine != b->mine);
}

static inline bool has_contact(const Board *board) {
    return highest(occupied(board->mine)) + highest(occupied(board->theirs)) > BAR;
}

static inline bool is_finished(const Board *board) {
    return board->mine[OFF] == CHECKERS || board->theirs[OFF] == CHECKERS;
}

/* The pips that it takes to bring every checker down to `point`. */
static inline int pips_down_to(Side side, int point) {
    typedef VECTOR(uint16_t, 32) Wide;
    Side distance = __builtin_elementwise_sub_sat(SLOT_NUMBERS, (Side)(uint8_t)point);
    return __builtin_reduce_add(__builtin_convertvector(side, Wide) *
                                __builtin_convertvector(distance, Wide));
}
