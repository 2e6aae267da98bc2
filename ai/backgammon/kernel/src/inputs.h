/* What a network sees: four inputs for each slot of each side, then the computed features. */
#pragma once

#include "board.h"

typedef struct {
    /* Shares of the 36 rolls that... */
    float hit, hit_two, make_point, point_on_blot, play_safe;
    float pips_hit;     /* what the opponent loses to the average roll */
    float blocked_dice; /* faces that no checker can play */
    float rearmost, gap_behind, rear_anchor, advanced_anchor;
    /* Rolls that the opponent's points let through: for the rearmost checker, at the worst
     * place ahead of it, at the worst place after being hit, and for all outside home. */
    float escapes, worst_escapes, escapes_if_hit, mobility;
    float shut_out_if_hit, stays_on_bar;
    float longest_prime, exposed_blots, points_to_clear, pips_to_disengage;
    float race_lead, gammon_lead, is_race;
} SideFeatures;

typedef struct {
    SideFeatures mine, theirs;
} Features;

enum {
    UNITS = 4, /* first, second and third checker, and how many more */
    RAW_INPUTS = 2 * SLOTS * UNITS,
    FEATURE_INPUTS = sizeof(Features) / sizeof(float),
    ALL_INPUTS = RAW_INPUTS + FEATURE_INPUTS,
};

/* The input that grows by one when a slot's count rises from `below`. */
static inline int raw_input(int side, int slot, int below) {
    return (side * SLOTS + slot) * UNITS + MIN(below, UNITS - 1);
}

void prepare_inputs(void);
Features compute_features(const Board *board);

/* Writes a row of ALL_INPUTS numbers for each board. */
EXPORT void encode_boards(const Board *boards, int count, float *rows);
