/* Plays a position out many times. ai/backgammon/rollout.py shares the games among threads.
 *
 * Before each roll, all 21 are looked at. The roll's luck is its value less their mean, and it is
 * taken off the game's result. Luck is zero on average, so the mean result stays the same, but
 * the games differ far less. What is left is a sum: on each turn, add the mean over all rolls,
 * and take away the value of the roll that came. The game can be cut off after any mean. */
#include "random.h"
#include "search.h"

enum { WAYS = 36 };

/* What the player on roll does with the cube. */
typedef enum { DECIDE, NO_DOUBLE, DOUBLE_TAKE } CubeOrder;

typedef struct {
    uint64_t seed;
    int32_t turns; /* a game is cut off when it has looked this far */
} Plan;

/* For player 0, without the luck. */
typedef struct {
    Outcomes outcomes;
    float equity;
    int32_t first_roll;
} Result;

/* A game in progress, just before a roll. */
typedef struct {
    Board board;
    Ladder ladder;
    Choice choices[ROLL_COUNT];
    Result result;
    int32_t player;
    bool is_over;
} Trial;

/* All games share their first turn, so more care there costs little. */
static const Filter FIRST_RIVALS = {.count = 4, .margin = 0.06f};

EXPORT int trial_size(void) { return sizeof(Trial); }

/* Adds or takes away a value that the player on roll sees. */
static void count_in(Trial *trial, const Value *value, float sign) {
    Value seen = trial->player ? opposite(value) : *value;
    trial->result.outcomes += sign * seen.outcomes;
    trial->result.equity += sign * seen.equity[0][0];
}

static Value look_at_rolls(Search *search, Trial *trial) {
    Value undoubled, decided;
    search->ladder = trial->ladder;
    search_rolls(search, &trial->board, trial->player, 1, &(Mask){ALL_ROLLS}, trial->choices);
    average_rolls(search, trial->choices, trial->player, &undoubled, &decided);
    return undoubled;
}

/* Makes the cube decision of the player on roll, and counts the mean over their rolls. */
static void begin_turn(Search *search, Trial *trial, CubeOrder order) {
    const Board *board = &trial->board;
    Ladder *ladder = &trial->ladder;
    int player = trial->player;
    if (is_finished(board) || (both_home(board) && ladder->level_count == 1)) {
        Outcomes known = is_finished(board) ? final_outcome(board) : look_up_bearoff(board);
        Value value = estimate_value(ladder, board, known, player);
        count_in(trial, &value, 1);
        trial->is_over = true;
        return;
    }
    Value mean = look_at_rolls(search, trial);
    float taken = mean.equity[1][!player], passed = ladder->payoff[0][player][WIN];
    bool doubles = order == DECIDE && ladder->can_double[0][player] &&
                   value_of_double(ladder, taken, passed) >= mean.equity[0][0];
    if (doubles && taken > passed) {
        mean.equity[0][0] = passed;
        trial->is_over = true;
    } else if (doubles || order == DOUBLE_TAKE) {
        turn_cube(ladder, player);
        if (doubles && ladder->beavers && taken < 0) turn_cube(ladder, player);
        mean = look_at_rolls(search, trial);
    }
    count_in(trial, &mean, 1);
}

/* Makes this play of the roll, and begins the other player's turn. */
static void play_roll(Search *search, Trial *trial, int roll, const Play *play) {
    count_in(trial, &trial->choices[roll].value, -1);
    trial->board = play->next;
    trial->player = !trial->player;
    begin_turn(search, trial, DECIDE);
}

/* Tries the close plays of the roll, and keeps the one that is best after the replies. */
static Trial play_first_roll(Search *search, const Trial *start, int roll) {
    Frame *frame = &search->memory->frames[1]; /* begin_turn works in frame 0 */
    search->ladder = start->ladder;
    open_frame(search, &start->board, frame);
    int count = generate_plays(&start->board, ROLLS[roll].high, ROLLS[roll].low, frame->plays);
    count = judge_plays(search, frame, count, search->scouted, start->player);
    count = keep_best(frame, count, FIRST_RIVALS);
    Trial best = *start;
    float best_score = 0;
    for (int i = 0; i < count; i++) {
        Trial after = *start;
        play_roll(search, &after, roll, &frame->plays[i]);
        float score = tie_broken(&start->ladder, after.result.equity, after.result.outcomes);
        if (start->player) score = -score;
        if (i == 0 || score > best_score) {
            best_score = score;
            best = after;
        }
    }
    return best;
}

/* One of the numbers 0 to 35, which each `seed`, `block` and `turn` put in another order. */
static int shuffled(uint64_t seed, int block, int turn, int place) {
    uint64_t where = (uint64_t)block << 32 | (uint64_t)turn;
    uint64_t random = random_bits(&seed) ^ random_bits(&where);
    uint8_t order[WAYS];
    for (int i = 0; i < WAYS; i++) {
        int other = below(&random, i + 1);
        order[i] = (uint8_t)i;
        order[i] = order[other];
        order[other] = (uint8_t)i;
    }
    return order[place];
}

/* The dice depend on nothing else, so all candidates get the same. Each 36 games have every roll
 * once on each turn, and each 1,296 have every pair of first and second rolls. */
static int roll_of(uint64_t seed, int game, int turn) {
    int block = game / WAYS, way = shuffled(seed, block, turn == 1 ? 0 : turn, game % WAYS);
    if (turn == 1) way = shuffled(seed, block / WAYS, turn, (way + block) % WAYS);
    int high = MAX(way / 6, way % 6), low = MIN(way / 6, way % 6);
    return high * (high + 1) / 2 + low;
}

/* Plays the first turn for each roll whose bit is set in `wanted`, at the search's stakes. */
EXPORT void open_trials(Search *search, const Board *board, int player, CubeOrder order, int wanted,
                        Trial openings[ROLL_COUNT]) {
    Ladder ladder = search->ladder;
    Trial start = {.board = *board, .ladder = ladder, .player = player};
    begin_turn(search, &start, order);
    for (Mask left = (Mask)wanted; left; left &= left - 1) {
        int roll = lowest(left);
        bool plays_on = !start.is_over && !*search->stop;
        openings[roll] = plays_on ? play_first_roll(search, &start, roll) : start;
        openings[roll].result.first_roll = roll;
    }
    search->ladder = ladder;
}

EXPORT void play_trial(Search *search, const Trial openings[ROLL_COUNT], const Plan *plan, int game,
                       Result *result) {
    Ladder ladder = search->ladder;
    Trial trial = openings[roll_of(plan->seed, game, 0)];
    for (int turn = 1; turn + 1 < plan->turns && !trial.is_over && !*search->stop; turn++) {
        int roll = roll_of(plan->seed, game, turn);
        play_roll(search, &trial, roll, &trial.choices[roll].play);
    }
    *result = trial.result;
    search->ladder = ladder;
}
