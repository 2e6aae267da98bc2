#include "inputs.h"

#include "moves.h"

enum { REACH = 12, LAST_OUTFIELD_ESCAPE = 16, FIRST_ANCHOR = 18 };

/* The points worth making: from the 3-point to the bar point. */
#define GOOD_POINTS (BELOW(8) & ~BELOW(3))

/* For each pattern of blocks on the next twelve points, the rolls that a checker can play. */
static uint8_t escape_rolls[1 << REACH];

void prepare_inputs(void) {
    for (Mask blocks = 0; blocks < BIT(REACH); blocks++) {
        int rolls = 0;
        for (int i = 0; i < ROLL_COUNT; i++) {
            Roll roll = ROLLS[i];
            bool can_start = ~blocks & (BIT(REACH - roll.high) | BIT(REACH - roll.low));
            bool can_land = ~blocks & BIT(REACH - roll.high - roll.low);
            if (can_start && can_land) rolls += ways_to_roll(roll);
        }
        escape_rolls[blocks] = (uint8_t)rolls;
    }
}

static int escapes_from(int point, Mask blocked) {
    return escape_rolls[((uint64_t)blocked << REACH >> point) & BELOW(REACH)];
}

/* The board as masks, all in one side's numbering. */
typedef struct {
    Mask checkers, points, blots, spares; /* its own; spares can move without breaking a point */
    Mask blocked, targets;                /* the opponent's points and blots */
    Mask in_range;                        /* where the opponent's rearmost checker can still go */
    int on_bar;
} View;

static View view_of(Side mine, Side theirs) {
    return (View){
        .checkers = occupied(mine),
        .points = WHERE(mine >= 2) & POINTS,
        .blots = WHERE(mine == 1) & POINTS,
        .spares = occupied(mine) & (WHERE(mine != 2) | BIT(BAR)),
        .blocked = facing(WHERE(theirs >= 2)),
        .targets = facing(WHERE(theirs == 1)),
        .in_range = POINTS & ~BELOW(BAR + 1 - highest(occupied(theirs))),
        .on_bar = mine[BAR],
    };
}

static inline Mask advance(const View *view, Mask from, int die) {
    return from >> die & ~view->blocked & POINTS;
}

/* Where one roll can put a checker, and where it can put two at once. */
typedef struct {
    Mask once, twice;
    bool hits_two;
} Landings;

static inline Landings land_double(const View *view, Mask movers, int die) {
    Mask entered = view->on_bar ? advance(view, BIT(BAR), die) : 0;
    if (view->on_bar && !entered) return (Landings){0};
    Landings landings = {.once = entered, .twice = view->on_bar >= 2 ? entered : 0};
    if (view->on_bar <= 2) landings.twice |= advance(view, view->points, die);
    for (int used = view->on_bar; used < 4; used++)
        landings.once |= advance(view, (movers & POINTS) | landings.once, die);
    landings.hits_two = count_bits(landings.once & view->targets) >= 2;
    return landings;
}

/* The checkers that may use the second die, once the first has landed on one of `landed`. */
static inline Mask free_after(const View *view, Mask movers, Mask landed) {
    if (view->on_bar >= 2) return BIT(BAR);
    return landed ? (movers & POINTS) | landed : 0;
}

static inline Landings land(const View *view, Mask movers, Roll roll) {
    if (roll.high == roll.low) return land_double(view, movers, roll.high);
    Mask first = view->on_bar ? BIT(BAR) : movers;
    Mask high = advance(view, first, roll.high), low = advance(view, first, roll.low);
    Mask high_low = high | advance(view, free_after(view, movers, high), roll.low);
    Mask low_high = low | advance(view, free_after(view, movers, low), roll.high);
    Mask high_hits = high & view->targets ? high_low & view->targets : 0;
    Mask low_hits = low & view->targets ? low_high & view->targets : 0;
    return (Landings){
        .once = high_low | low_high,
        .twice = high & low,
        .hits_two = (high_hits & (high_hits - 1)) | (low_hits & (low_hits - 1)),
    };
}

/* Roughly: two spares land safely, or one does with both dice, or a point is cleared. */
static inline bool plays_safe(const View *view, Roll roll) {
    Mask havens = (view->checkers | ~view->in_range) & ~view->blocked & POINTS;
    bool bearing_off = !(view->checkers & ~HOME);
    Mask by_high = havens << roll.high | (bearing_off ? BELOW(roll.high + 1) : 0);
    Mask by_low = havens << roll.low | (bearing_off ? BELOW(roll.low + 1) : 0);
    Mask spares = view->spares | (view->checkers & ~view->in_range);
    return (((spares & by_high) != 0) & ((spares & by_low) != 0)) |
           ((spares & havens << (roll.high + roll.low)) != 0) |
           ((BIT(highest(view->points)) & by_high & by_low & POINTS) != 0);
}

static void describe_rolls(const View *view, SideFeatures *features) {
    Mask builders = view->spares | (view->checkers & ~BELOW(8));
    int hit = 0, hit_two = 0, pips_hit = 0, make_point = 0, point_on_blot = 0, play_safe = 0;
#pragma clang loop unroll(full)
    for (int high = 1; high <= 6; high++) {
#pragma clang loop unroll(full)
        for (int low = 1; low <= high; low++) {
            Roll roll = {(uint8_t)high, (uint8_t)low};
            int ways = ways_to_roll(roll);
            Landings any = land(view, view->checkers, roll), built = land(view, builders, roll);
            Mask made = built.twice | (built.once & view->blots);
            hit += ways * ((any.once & view->targets) != 0);
            hit_two += ways * any.hits_two;
            pips_hit += ways * highest(any.once & view->targets);
            make_point += ways * ((made & GOOD_POINTS & ~view->points) != 0);
            point_on_blot += ways * ((built.twice & view->targets) != 0);
            play_safe += ways * plays_safe(view, roll);
        }
    }
    features->hit = hit / 18.0f;
    features->hit_two = hit_two / 9.0f;
    features->pips_hit = pips_hit / (36.0f * 6);
    features->make_point = make_point / 18.0f;
    features->point_on_blot = point_on_blot / 9.0f;
    features->play_safe = play_safe / 18.0f;
}

static void describe_freedom(const View *view, SideFeatures *features) {
    int rearmost = highest(view->checkers), worst = 36, worst_if_hit = 36;
    for (int point = BAR; point >= LAST_OUTFIELD_ESCAPE; point--) {
        int escapes = escapes_from(point, view->blocked);
        worst_if_hit = MIN(worst_if_hit, escapes);
        worst = MIN(worst, point <= rearmost ? escapes : 36);
    }
    int hindrance = 0, blocked_dice = 0;
    for (Mask outside = view->checkers & ~HOME; outside; outside &= outside - 1)
        hindrance += 36 - escapes_from(lowest(outside), view->blocked);
    for (int die = 1; die <= 6; die++) blocked_dice += !advance(view, view->checkers & POINTS, die);
    float closed = count_bits(view->blocked & facing(HOME)) / 6.0f;

    features->escapes = escapes_from(rearmost, view->blocked) / 18.0f;
    features->worst_escapes = worst / 18.0f;
    features->escapes_if_hit = worst_if_hit / 18.0f;
    features->mobility = hindrance / 36.0f;
    features->blocked_dice = blocked_dice / 2.0f;
    features->shut_out_if_hit = 2 * closed * closed;
    if (view->on_bar)
        features->stays_on_bar = 2 * closed * (view->on_bar > 1 ? 2 - closed : closed);
}

static void describe_structure(const View *view, Side mine, SideFeatures *features) {
    int rearmost = highest(view->checkers), prime = 0;
    for (Mask run = view->points & view->in_range; run; run &= run >> 1) prime++;
    Mask anchors = view->points & ~BELOW(FIRST_ANCHOR);
    Mask company = mine[rearmost] > 1 ? view->checkers : view->checkers & ~BIT(rearmost);

    features->gap_behind = (rearmost - highest(company)) / 12.0f;
    features->rear_anchor = highest(view->points) / 12.0f;
    features->advanced_anchor = anchors ? (BAR - lowest(anchors)) / 4.0f : 0;
    features->longest_prime = MIN(prime, 6) / 3.0f;
    features->exposed_blots = count_bits(view->blots & view->in_range) / 2.0f;
    features->points_to_clear = count_bits(view->points & view->in_range) / 4.0f;
    features->pips_to_disengage = pips_down_to(mine, lowest(view->in_range | BIT(BAR)) - 1) / 80.0f;
}

/* The pip count, plus the pips that stacks on the low points and gaps will waste. */
static float race_length(Side side) {
    int stacked = 2 * MAX(side[1] - 1, 0) + MAX(side[2] - 1, 0) + MAX(side[3] - 3, 0);
    return (float)(pips_down_to(side, OFF) + stacked + !side[4] + !side[5] + !side[6]);
}

/* About the pips that it takes to bear the first checker off. */
static float gammon_length(Side side) {
    int outside = __builtin_reduce_add(side & (Side)(SLOT_NUMBERS > HOME_POINTS));
    return (float)pips_down_to(side, HOME_POINTS) + 1.5f * (float)outside + 1;
}

/* A lead counts for less in a long race. The result lies between -2 and 2. */
static float lead(float mine, float theirs) {
    float ahead = theirs - mine;
    return 2 * ahead / __builtin_sqrtf(ahead * ahead + 3 * (mine + theirs));
}

static SideFeatures describe_side(Side mine, Side theirs, bool contact, float head_start) {
    float length = race_length(mine);
    SideFeatures features = {
        .rearmost = highest(occupied(mine)) / 12.0f,
        .race_lead = lead(length, race_length(theirs) + head_start + 4),
        .gammon_lead = theirs[OFF] ? 0 : 2 + lead(length, gammon_length(theirs) + head_start),
        .is_race = !contact,
    };
    if (contact) {
        View view = view_of(mine, theirs);
        describe_rolls(&view, &features);
        describe_freedom(&view, &features);
        describe_structure(&view, mine, &features);
    }
    return features;
}

Features compute_features(const Board *board) {
    bool contact = has_contact(board);
    const float being_on_roll = 4; /* pips: half of the average roll */
    return (Features){describe_side(board->mine, board->theirs, contact, being_on_roll),
                      describe_side(board->theirs, board->mine, contact, 0)};
}

void encode_boards(const Board *boards, int count, float *rows) {
    typedef VECTOR(float, UNITS) Units;
    static const Units first_three = {0, 1, 2, 3}, most = {1, 1, 1, CHECKERS};
    for (const Board *board = boards; board < boards + count; board++, rows += ALL_INPUTS) {
        for (int slot = 0; slot < 2 * SLOTS; slot++) {
            float checkers = slot < SLOTS ? board->mine[slot] : board->theirs[slot - SLOTS];
            Units above = __builtin_elementwise_max(checkers - first_three, (Units)0);
            *(Units *)(rows + slot * UNITS) = __builtin_elementwise_min(above, most);
        }
        *(Features *)(rows + RAW_INPUTS) = compute_features(board);
    }
}
