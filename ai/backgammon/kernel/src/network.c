#include "network.h"

static inline int list_moved_checkers(Side before, Side after, int side, Terms *terms, int count) {
    for (Mask changed = WHERE(before != after); changed; changed &= changed - 1) {
        int slot = lowest(changed), old = before[slot], new = after[slot];
        for (int below = MIN(old, new); below < MAX(old, new); below++) {
            terms->row[count] = raw_input(side, slot, below);
            terms->value[count++] = new > old ? 1 : -1;
        }
    }
    return count;
}

static inline bool uses_features(const Network *network) {
    return network->layers[0].inputs > RAW_INPUTS;
}

static inline void list_changes(const Network *network, const Baseline *baseline,
                                const Board *board, const Features *features, Terms *terms) {
    int count = list_moved_checkers(baseline->board.mine, board->mine, 0, terms, 0);
    terms->count = list_moved_checkers(baseline->board.theirs, board->theirs, 1, terms, count);
    if (!uses_features(network)) return;
    float changes[ALL_INPUTS - RAW_INPUTS];
    const float *old = (const float *)&baseline->features, *new = (const float *)features;
    int width = network->layers[0].inputs - RAW_INPUTS;
    for (int i = 0; i < width; i += WIDTH_STEP)
        *(Narrow *)(changes + i) = *(const Narrow *)(new + i) - *(const Narrow *)(old + i);
    list_nonzero(changes, width, RAW_INPUTS, terms);
}

/* A unit is silent below zero, and passes its sum on above. A smooth one bends from the one to
 * the other along a parabola, between 0 and 1. */
static inline void activate(const Network *network, float *sums, int width) {
    for (int unit = 0; unit < width; unit += WIDTH_STEP) {
        Narrow sum = __builtin_elementwise_max(*(Narrow *)(sums + unit), (Narrow)0);
        Narrow slope = __builtin_elementwise_min(sum, (Narrow)1);
        *(Narrow *)(sums + unit) = network->smooth ? slope * (sum - 0.5f * slope) : sum;
    }
}

/* For the narrowest layers, listing the active units costs more than it saves. Four running
 * sums let the processor overlap the additions. */
static inline void run_narrow_layer(const Layer *layer, float *sums) {
    const Narrow *rows = (const Narrow *)layer->weights;
    Narrow parts[4] = {rows[layer->inputs]};
    for (int unit = 0; unit < layer->inputs; unit += 4) {
        for (int i = 0; i < 4; i++) parts[i] += sums[unit + i] * rows[unit + i];
    }
    *(Narrow *)sums = (parts[0] + parts[1]) + (parts[2] + parts[3]);
}

/* e to the x, for x <= 0. Our own, because the systems' differ and we link no C runtime. */
static inline Outcomes exponential(Outcomes x) {
    typedef VECTOR(int32_t, 8) Integers;
    const float log2_e = 1.44269504f, ln_2 = 0.69314718f;
    x = __builtin_elementwise_max(x, (Outcomes)-60);
    Integers power = __builtin_convertvector(x * log2_e - 0.5f, Integers);
    Outcomes rest = x - __builtin_convertvector(power, Outcomes) * ln_2, series = 1;
    for (int n = 6; n >= 1; n--) series = 1 + series * (rest * (1.0f / (float)n));
    return series * __builtin_bit_cast(Outcomes, (power + 127) << 23);
}

static inline Outcomes softmax(Outcomes scores, Outcomes possible) {
    scores = scores * possible - 1e30f * (1 - possible);
    Outcomes odds = exponential(scores - __builtin_reduce_max(scores)) * possible;
    return odds / total(odds);
}

void set_baseline(const Network *network, const Board *board, Baseline *baseline) {
    Terms terms;
    Features features = {0};
    baseline->board = (Board){0};
    baseline->features = features;
    if (uses_features(network)) compute_features(board, &features);
    list_changes(network, baseline, board, &features, &terms);
    add_rows(network->layers, &terms, biases(network->layers), baseline->sums);
    baseline->board = *board;
    baseline->features = features;
}

static inline void run_first_layer(const Network *network, const Baseline *baseline,
                                   const Board *board, float *sums) {
    Terms terms;
    Features features;
    if (uses_features(network)) compute_features(board, &features);
    list_changes(network, baseline, board, &features, &terms);
    add_rows(network->layers, &terms, baseline->sums, sums);
}

static inline void run_layer(const Layer *layer, float *sums) {
    if (layer->width == WIDTH_STEP) {
        run_narrow_layer(layer, sums);
    } else {
        Terms terms;
        terms.count = 0;
        list_nonzero(sums, layer->inputs, 0, &terms);
        add_rows(layer, &terms, biases(layer), sums);
    }
}

/* Each step must wait for the one before it. So several boards take each step in turn, and the
 * processor works on one while it waits for another. */
void forward(const Network *network, const Baseline *baseline, const Play *plays, int count,
             Outcomes *outcomes) {
    enum { BATCH = 8 };
    /* The padding keeps the rows from competing for the same lines of the cache. */
    _Alignas(64) float sums[BATCH][MAX_WIDTH + 5 * WIDTH_STEP];
    for (int first = 0; first < count; first += BATCH) {
        const Play *batch = plays + first;
        int size = MIN(count - first, BATCH);
        for (int i = 0; i < size; i++) run_first_layer(network, baseline, &batch[i].next, sums[i]);
        for (int number = 1; number < network->layer_count; number++) {
            const Layer *layer = &network->layers[number];
            for (int i = 0; i < size; i++) activate(network, sums[i], layer->inputs);
            for (int i = 0; i < size; i++) run_layer(layer, sums[i]);
        }
        for (int i = 0; i < size; i++)
            outcomes[first + i] = softmax(*(Outcomes *)sums[i], possible_outcomes(&batch[i].next));
    }
}

void mark_possible_outcomes(const Board *boards, int count, Outcomes *possible) {
    for (int i = 0; i < count; i++) possible[i] = possible_outcomes(&boards[i]);
}
