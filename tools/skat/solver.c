// The module behind Skat's opponents. It tells what each of a seat's options is worth: at a glance,
// or by trying it in sampled deals. bots/solver.py fills in `job` and calls `appraise`.

#pragma clang attribute push(__attribute__((target("simd128"))), apply_to = function)

#include "table.h"
#include "instinct.h"
#include "search.h"
#include "worlds.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { MOST_OPTIONS = 512 };

// A card to play. Or, before the play, a game with its two discards, or with none: then it is Hand,
// or the skat is still to be taken and may yet change the game.
typedef struct {
    Cards cards;
    Contract contract;
    float liking;  // For a card, how much instinct favours it.
    Prospect prospect;
    float taken[32];  // How often each card ends in the declarer's tricks, in Ramsch in the seat's.
} Candidate;

static struct {
    uint32_t seed;
    int32_t samples;  // 0 asks only for the glance.
    int32_t nodes;    // For all solving together.
    int32_t horizon;  // Cards are played by instinct until this many are left.
    Sight sight;
    int32_t count;
    Candidate options[MOST_OPTIONS];
} job;

static int8_t packed_weights[WEIGHTS];

void *EXPORT(job_address)(void) { return &job; }
void *EXPORT(weights_address)(void) { return packed_weights; }
int EXPORT(weights_size)(void) { return WEIGHTS; }

void EXPORT(set_up)(void) {
    set_up_orders();
    for (int i = 0; i < WEIGHTS; i++) ((float *)nets)[i] = (float)packed_weights[i] / WEIGHT_UNIT;
}

static bool is_playing(const Sight *sight) {
    return sight->declarer != NOBODY || sight->contract.kind == RAMSCH;
}

static Table table_now(const Sight *sight, const World *world) {
    Table table = begin(sight->contract, sight->declarer, sight->bid, world->hands, world->skat);
    for (int i = 0; i < sight->count; i++) play(&table, sight->plays[i]);
    return table;
}

static void glance_at_options(const Sight *sight) {
    static Choice choice;
    if (is_playing(sight)) {
        Facts facts = facts_of(sight);
        World seen = {{facts.known[0], facts.known[1], facts.known[2]}, sight->skat, 1};
        Table table = table_now(sight, &seen);
        consider(&table, &choice);
    }
    for (Candidate *option = job.options; option < job.options + job.count; option++)
        if (is_playing(sight)) {
            for (int i = 0; i < choice.count; i++)
                if (bit(choice.cards[i]) == option->cards) option->liking = choice.liking[i];
        } else {
            Cards own = sight->hand | sight->skat;
            float odds = hand_odds(&choice.shared, option->contract, sight->seat,
                                   own & ~option->cards, option->cards);
            option->prospect = prospect_of(option->contract, own, sight->bid, odds);
        }
}

// The game and the discards that look best once the skat is taken.
static Candidate best_plan(const Sight *sight, Cards twelve) {
    Candidate best = {.prospect.points = -1e9f};
    for (int kind = 0; kind <= NULL_GAME; kind++) {
        if (kind < GRAND && size(twelve & orders[kind].trumps) < 4) continue;
        Contract contract = {kind, 0, kind == NULL_GAME && sight->bid > 23 ? OUVERT : PLAIN};
        Discards discards;
        list_discards(&discards, contract, sight->seat, twelve);
        int top = 0;
        for (int i = 1; i < discards.count; i++)
            top = discards.odds[i] > discards.odds[top] ? i : top;
        Prospect prospect = prospect_of(contract, twelve, sight->bid, discards.odds[top]);
        if (prospect.points > best.prospect.points)
            best = (Candidate){discards.pairs[top], contract, .prospect = prospect};
    }
    return best;
}

static Table table_after(const Sight *sight, World world, Candidate option) {
    if (is_playing(sight)) {
        Table table = table_now(sight, &world);
        play(&table, __builtin_ctz(option.cards));
        return table;
    }
    if (!option.contract.hand) {
        Cards twelve = world.hands[sight->seat] | world.skat;
        if (!option.cards) option = best_plan(sight, twelve);
        world.skat = option.cards, world.hands[sight->seat] = twelve & ~option.cards;
    }
    return begin(option.contract, sight->seat, sight->bid, world.hands, world.skat);
}

// A defender counts the declarer's points against itself.
static Prospect ending(const Table *table, int seat, int eyes, int tricks) {
    int points = declarers_points(table, eyes, tricks) * (seat == table->declarer ? 1 : -1);
    return (Prospect){points > 0, points};
}

static Prospect played_out(const Table *end, int seat) {
    if (end->declarer != NOBODY)
        return ending(end, seat, declarers_eyes(end), end->tricks[end->declarer]);
    int points = ramsch_points(end, seat);
    return (Prospect){points >= 0, points};
}

// The search decides the one question that is still open: the game, or else Schneider. Where it
// agrees with the play by instinct, which led to `end`, that play's score stands.
static Prospect solved(const Table *table, const Table *end, int seat) {
    if (table->contract.kind == NULL_GAME) return ending(table, seat, 0, !solve(table, 0));
    int taken = declarers_eyes(table),
        open = eyes_of(~table->gone & ~table->skat) + table->trick.eyes;
    int goal = declarers_points(table, 61, 5) > 0   ? 61
               : declarers_points(table, 90, 5) > 0 ? 90
                                                    : 120;
    goal = taken >= goal ? most(goal, 90) : taken + open < goal ? 31 : goal;
    bool makes = solve(table, goal);
    if (makes == (declarers_eyes(end) >= goal)) return played_out(end, seat);
    return ending(table, seat, goal - !makes, makes && goal == 120 ? 10 : 5);
}

static void add(Prospect *sum, Prospect part, float weight) {
    sum->chance += weight * part.chance, sum->points += weight * part.points;
}

// Solving takes everyone to see all cards, and instinct never looks ahead. The truth lies between.
#define SOLVED_SHARE 0.5f

void EXPORT(appraise)(void) {
    const Sight *sight = &job.sight;
    glance_at_options(sight);
    if (!job.samples) return;
    dice = job.seed;
    start_searching(sight->contract.kind == RAMSCH ? 0 : job.nodes);
    static Prospect corrections[MOST_OPTIONS], found[MOST_OPTIONS];
    for (int i = 0; i < job.count; i++) job.options[i].prospect = corrections[i] = (Prospect){0};
    float covered = 0;
    for (World *world = worlds, *last = worlds + sample_worlds(sight, job.samples); world < last;
         world++) {
        for (int i = 0; i < job.count; i++) {
            Table table = table_after(sight, *world, job.options[i]);
            // Where the declarer's cards lie open, solving is close to the truth from the start.
            int horizon = table.contract.announced == OUVERT ? 30 : job.horizon;
            while (!is_over(&table) && 30 - size(table.gone) > horizon) play_by_instinct(&table);
            Table end = table;
            while (!is_over(&end)) play_by_instinct(&end);
            Prospect played = played_out(&end, sight->seat);
            add(&job.options[i].prospect, played, world->weight);
            EACH(card, end.taken[end.declarer == NOBODY ? sight->seat : end.declarer])
                job.options[i].taken[card] += world->weight;
            if (search.nodes > 0)
                found[i] = solved(&table, &end, sight->seat), add(&found[i], played, -1);
        }
        if (search.nodes <= 0) continue;
        covered += world->weight;
        for (int i = 0; i < job.count; i++) add(&corrections[i], found[i], world->weight);
    }
    // The fewer deals the nodes sufficed for, the less they count.
    for (int i = 0; i < job.count; i++)
        add(&job.options[i].prospect, corrections[i], SOLVED_SHARE * 1.1f / (covered + 0.1f));
}

#pragma clang attribute pop
