#include "moves.h"

const Roll ROLLS[ROLL_COUNT] = {
    {1, 1}, {2, 1}, {2, 2}, {3, 1}, {3, 2}, {3, 3}, {4, 1}, {4, 2}, {4, 3}, {4, 4}, {5, 1},
    {5, 2}, {5, 3}, {5, 4}, {5, 5}, {6, 1}, {6, 2}, {6, 3}, {6, 4}, {6, 5}, {6, 6},
};

typedef struct {
    Mask blocked;
    int full_duty; /* the pips of the whole roll */
    int best_duty; /* the most pips that any play so far has used */
    bool may_repeat;
    Play *plays;
    int count;
} Generator;

/* The slots from which a checker can move by `die`. */
static inline Mask sources(const Generator *generator, const Play *play, int die) {
    Mask movable = occupied(play->next.theirs);
    if (movable & BIT(BAR)) movable = BIT(BAR);
    Mask found = movable & ~(generator->blocked << die) & ~BELOW(die + 1);
    if (!(movable & ~HOME)) found |= movable & BIT(MIN(die, highest(movable)));
    return found;
}

static inline Play with_step(const Play *play, int index, int source, int die) {
    Play longer = *play;
    uint8_t target = (uint8_t)MAX(source - die, OFF);
    bool hit = target != OFF && (WHERE(play->next.mine == 1) & BIT(BAR - target));
    /* A comparison is -1 where it holds, so adding it takes a checker away. */
    longer.next.theirs += (Side)((SLOT_NUMBERS == (uint8_t)source) - (SLOT_NUMBERS == target));
    if (hit) {
        longer.next.mine +=
            (Side)((SLOT_NUMBERS == (uint8_t)(BAR - target)) - (SLOT_NUMBERS == (uint8_t)BAR));
    }
    longer.steps[index] = (Step){(uint8_t)source, target, (uint8_t)die, hit};
    return longer;
}

/* Keeps the plays that use the most pips: both dice if possible, or else the larger. */
static inline void record(Generator *generator, const Play *play, int duty) {
    if (!occupied(play->next.theirs)) duty = generator->full_duty;
    if (duty < generator->best_duty) return;
    if (duty > generator->best_duty) generator->count = 0;
    generator->best_duty = duty;
    for (int i = 0; generator->may_repeat && i < generator->count; i++) {
        if (same_board(&generator->plays[i].next, &play->next)) return;
    }
    generator->plays[generator->count++] = *play;
}

/* Moving from back to front finds each play of a double exactly once. */
static void play_double(Generator *generator, const Play *play, int die, int used, int rearmost) {
    Mask from = used < 4 ? sources(generator, play, die) & BELOW(rearmost + 1) : 0;
    if (!from) record(generator, play, used * die);
    for (; from; from &= from - 1) {
        Play longer = with_step(play, used, lowest(from), die);
        play_double(generator, &longer, die, used + 1, lowest(from));
    }
}

/* `covered` holds the sources of the second die that the other order has already tried. */
static void play_in_order(Generator *generator, const Play *start, int first, int second,
                          Mask covered) {
    for (Mask from = sources(generator, start, first); from; from &= from - 1) {
        Play half = with_step(start, 0, lowest(from), first);
        Mask then = sources(generator, &half, second);
        if (!then) record(generator, &half, first);
        for (then &= ~covered; then; then &= then - 1) {
            Play whole = with_step(&half, 1, lowest(then), second);
            record(generator, &whole, first + second);
        }
    }
}

int generate_plays(const Board *board, int high, int low, Play plays[MAX_PLAYS]) {
    Play pass = {.next = swapped(board)};
    Generator generator = {
        .blocked = facing(WHERE(board->theirs >= 2)),
        .full_duty = high == low ? 4 * high : high + low,
        .may_repeat = high != low,
        .plays = plays,
    };
    if (high == low) {
        play_double(&generator, &pass, high, 0, BAR);
    } else {
        record(&generator, &pass, 0);
        play_in_order(&generator, &pass, high, low, 0);
        play_in_order(&generator, &pass, low, high, sources(&generator, &pass, high));
    }
    return generator.count;
}
