/* The forward pass: layers of rectified units, then a softmax over the outcomes that are still
 * possible. */
#pragma once

#include "inputs.h"
#include "layer.h"
#include "moves.h"

enum { MAX_LAYERS = 6 };

/* The first layer takes the raw inputs, and may take a multiple of WIDTH_STEP more. */
typedef struct {
    Layer layers[MAX_LAYERS];
    int32_t layer_count;
    int32_t smooth; /* whether the units' corner at zero is rounded off */
} Network;

/* The first layer's sums for one board. A move changes few inputs, so the sums for a nearby
 * board are these plus a few rows of weights. */
typedef struct {
    _Alignas(64) float sums[MAX_WIDTH];
    Board board;
    Features features;
} Baseline;

void set_baseline(const Network *network, const Board *board, Baseline *baseline);

/* Judges the board that each play leaves. */
void forward(const Network *network, const Baseline *baseline, const Play *plays, int count,
             Outcomes *outcomes);

EXPORT void mark_possible_outcomes(const Board *boards, int count, Outcomes *possible);
