/* Skull & Roses as rules.py plays it, and each seat's conduct as conduct.py notes it. */

#include <stdbool.h>
#include <string.h>

enum { MOST_SEATS = 6, HAND = 4, MOST_CARDS = MOST_SEATS * HAND };
/* A move is one of these, or the number that is bid. */
enum { SKULL = -2, ROSE = -1, PASS = 0 };
/* The skull is at one of four depths from the top of the stack, or else: */
enum { HELD = HAND, LOST, PLACES };
enum { BID, OPENED, ADDED, JUMPED, TOPPED, SILENT, BOLD, TIMID, HABITS };
enum { LURED, TRAPPED, SINCERE, SHY, FIRST_ROSE, FIRST_SKULL, CAUGHT, SIGHTS };

typedef struct {
    int height, bids, bid, balked;
    bool opened, jumped, topped, passed, blocked, yielded;
    int turned;
    bool skull_turned;
} Conduct;

typedef struct {
    int owned, wins;
    bool has_skull;
    int skull_at; /* Counted from 1 at the bottom of the stack; 0 if it is not laid. */
    Conduct now, last;
    int habits[HABITS], sights[SIGHTS], picked;
    bool skull_seen; /* Since the seat last lost a card. */
    float places[PLACES];
} Seat;

typedef struct {
    int seats, players, rounds, starter, cards, bid, holder;
    bool choose_loss;
    Seat seat[MOST_SEATS];
} Table;

static int least(int a, int b) { return a < b ? a : b; }
static int clamp(int value, int low, int high) { return value < low ? low : least(value, high); }
static int covered(const Seat *s) { return s->now.height - s->now.turned; }
static bool holds_skull(const Seat *s) { return s->has_skull && !s->skull_at; }
static int held_roses(const Seat *s) { return s->owned - s->now.height - holds_skull(s); }
static bool bidding(const Seat *s) { return s->owned && !s->now.passed; }

static bool hits_own_skull(const Seat *s, int bid) {
    return s->skull_at && bid > s->now.height - s->skull_at;
}

static int next_bidder(const Table *t, int seat) {
    do seat = (seat + 1) % t->seats;
    while (!bidding(&t->seat[seat]));
    return seat;
}

static int bidders(const Table *t) {
    int count = 0;
    for (int seat = 0; seat < t->seats; seat++) count += bidding(&t->seat[seat]);
    return count;
}

static int threats(const Table *t, int me) {
    int count = 0;
    for (int seat = 0; seat < t->seats; seat++)
        count += seat != me && t->seat[seat].owned && t->seat[seat].wins;
    return count;
}

static bool legal(const Table *t, int me, int move) {
    const Seat *s = &t->seat[me];
    if (move == SKULL) return !t->bid && holds_skull(s);
    if (move == ROSE) return !t->bid && held_roses(s);
    if (move == PASS) return t->bid;
    return s->now.height && move > t->bid && move <= t->cards;
}

static void set_up(Table *t, int seats, bool choose_loss) {
    *t = (Table){.seats = seats, .players = seats, .choose_loss = choose_loss};
    for (int seat = 0; seat < seats; seat++) t->seat[seat] = (Seat){.owned = HAND, .has_skull = true};
}

static void call(Table *t, int me, int move) {
    Conduct *now = &t->seat[me].now;
    bool against_leader = t->bid && t->seat[t->holder].wins;
    if (move < PASS) {
        now->height++;
        t->cards++;
        if (move == SKULL) t->seat[me].skull_at = now->height;
    } else if (move == PASS) {
        now->passed = true;
        now->balked = t->bid + 1 - now->height;
        now->yielded = against_leader;
    } else {
        now->bids++;
        now->opened |= !t->bid;
        now->jumped |= move > t->bid + 1;
        now->topped = move == t->cards;
        now->blocked |= against_leader;
        now->bid = t->bid = move;
        t->holder = me;
    }
}

/* True if the card is the skull. */
static bool turn(Seat *s) {
    s->now.skull_turned = covered(s) == s->skull_at;
    s->now.turned++;
    return s->now.skull_turned;
}

static void remember(Seat *s, bool challenged) {
    Conduct c = s->now;
    bool skull = c.skull_turned, roses = c.turned && !skull, bottom = c.turned == c.height;
    int habits[HABITS] = {
        c.bids > 0, c.opened, c.height - 1, c.jumped, c.topped, c.passed && !c.bids,
        c.bid - c.height >= 2, c.passed && c.balked <= 1,
    };
    int sights[SIGHTS] = {
        skull && c.bids, skull && !c.bids, roses && c.bids, roses && !c.bids,
        bottom && roses, bottom && skull, challenged && skull,
    };
    for (int i = 0; i < HABITS; i++) s->habits[i] += habits[i];
    for (int i = 0; i < SIGHTS; i++) s->sights[i] += sights[i];
    s->skull_seen |= skull;
    s->last = c;
    s->now = (Conduct){0};
    s->skull_at = 0;
}

/* `owner` laid the skull that was turned, or is -1. `lost` is the card that it costs. */
static void end_round(Table *t, int owner, int lost) {
    Seat *s = &t->seat[t->holder];
    for (int seat = 0; seat < t->seats; seat++)
        if (t->seat[seat].owned) remember(&t->seat[seat], seat == t->holder);
    t->starter = t->holder;
    if (owner < 0) {
        s->wins++;
    } else {
        s->has_skull &= lost != SKULL;
        s->skull_seen = false;
        s->picked += t->choose_loss && owner == t->holder;
        if (!--s->owned) {
            t->players--;
            t->starter = owner == t->holder ? next_bidder(t, owner) : owner;
        }
    }
    t->rounds++;
    t->cards = t->bid = 0;
}

/* -1 while the game runs. */
static int winner(const Table *t) {
    for (int seat = 0; seat < t->seats; seat++)
        if (t->seat[seat].wins == 2 || (t->players == 1 && t->seat[seat].owned)) return seat;
    return -1;
}
