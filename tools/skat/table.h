// A deal with all its cards open, and the rules in the form that a search needs.
// Seats are places here: 0 is forehand, 1 middlehand and 2 rearhand.

#include <stdbool.h>
#include <stdint.h>

// A set of cards. Kreuz, Pik, Herz and Karo have seven bits each, 7 8 9 D K 10 A from the lowest
// up. The Buben follow, with Kreuz at the top.
typedef uint32_t Cards;
#define JACKS 0xF0000000u
#define SEVENS 0x00204081u
#define ACES (SEVENS << 6)
#define TENS (SEVENS << 5)
#define KINGS (SEVENS << 4)
#define QUEENS (SEVENS << 3)
#define EACH(card, cards) \
    for (Cards left_ = (cards), card; left_ && (card = __builtin_ctz(left_), 1); left_ &= left_ - 1)

// As `GameKind` and `Announced` in contracts.py. Kinds 0 to 3 are the suits.
enum { GRAND = 4, NULL_GAME, RAMSCH, KINDS };
enum { PLAIN, SCHNEIDER, SCHWARZ, OUVERT };
enum { NOBODY = -1 };

typedef struct {
    Cards trumps;
    Cards suit[32];    // The cards that follow this one.
    Cards above[32];   // Those of them that are higher.
    Cards beaten[32];  // Those, and the trumps.
} Order;

typedef struct {
    int32_t kind, hand, announced;
} Contract;

typedef struct {
    int8_t count, led, best, winner, eyes;
} Trick;

typedef struct {
    Contract contract;
    Cards hands[3], skat, gone;
    Cards lacks[3], opened[3], shed[3];  // The suits that a seat failed to follow, led, threw off.
    Cards taken[3];                      // In each seat's tricks.
    Cards dealt;                         // The declarer's twelve.
    int16_t bid;
    int8_t declarer, turn, eyes[3], tricks[3];
    Trick trick;
} Table;

static Order orders[KINDS];
static int8_t card_eyes[32];
static uint64_t dice;

static inline Cards bit(int card) { return 1u << card; }
static inline int size(Cards cards) { return __builtin_popcount(cards); }
static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }
static inline int after(int seat) { return seat == 2 ? 0 : seat + 1; }
static inline int rank_of(int card) { return card < 28 ? card % 7 : 7; }

static inline int eyes_of(Cards cards) {
    return 11 * size(cards & ACES) + 10 * size(cards & TENS) + 4 * size(cards & KINGS) +
           3 * size(cards & QUEENS) + 2 * size(cards & JACKS);
}

static uint32_t roll(void) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return dice >> 32;
}
static int below(int limit) { return (uint64_t)roll() * limit >> 32; }
static float uniform(void) { return ((roll() >> 9) + 0.5f) / (1 << 23); }

static void set_up_orders(void) {
    static const int null_rank[8] = {0, 1, 2, 5, 6, 3, 7, 4};
    for (int kind = 0; kind < KINDS; kind++) {
        Order *order = &orders[kind];
        bool null = kind == NULL_GAME;
        order->trumps = null ? 0 : JACKS | (kind < GRAND ? 127u << 7 * kind : 0);
        for (int card = 0; card < 32; card++) {
            int suit = card < 28 ? card / 7 : 31 - card;
            bool trump = order->trumps & bit(card);
            order->suit[card] =
                trump ? order->trumps : 127u << 7 * suit | (null ? bit(31 - suit) : 0);
            EACH(other, order->suit[card]) {
                if (null ? null_rank[rank_of(other)] > null_rank[rank_of(card)] : (int)other > card)
                    order->above[card] |= bit(other);
            }
            order->beaten[card] = order->above[card] | (trump ? 0 : order->trumps);
            card_eyes[card] = eyes_of(bit(card));
        }
    }
}

static inline Cards playable(const Order *order, Cards hand, Trick trick) {
    Cards following = trick.count ? hand & order->suit[trick.led] : 0;
    return following ? following : hand;
}

static inline Trick with_card(const Order *order, Trick trick, int seat, int card) {
    if (!trick.count) return (Trick){1, card, card, seat, card_eyes[card]};
    if (order->beaten[trick.best] & bit(card)) trick.best = card, trick.winner = seat;
    trick.count++, trick.eyes += card_eyes[card];
    return trick;
}

static Table begin(Contract contract, int declarer, int bid, const Cards hands[3], Cards skat) {
    Table table = {
        contract, {hands[0], hands[1], hands[2]}, skat, .bid = bid, .declarer = declarer};
    if (declarer != NOBODY) table.dealt = hands[declarer] | skat;
    return table;
}

static void play(Table *table, int card) {
    const Order *order = &orders[table->contract.kind];
    int seat = table->turn;
    Trick trick = table->trick = with_card(order, table->trick, seat, card);
    table->hands[seat] &= ~bit(card), table->gone |= bit(card), table->turn = after(seat);
    if (trick.count == 1) table->opened[seat] |= order->suit[card];
    if (!(order->suit[trick.led] & bit(card)))
        table->lacks[seat] |= order->suit[trick.led], table->shed[seat] |= order->suit[card];
    if (trick.count < 3) return;
    table->eyes[trick.winner] += trick.eyes, table->tricks[trick.winner]++;
    table->taken[trick.winner] |= table->gone ^ table->taken[0] ^ table->taken[1] ^ table->taken[2];
    table->turn = trick.winner, table->trick = (Trick){0};
}

static bool is_over(const Table *table) {
    return !table->hands[table->turn] ||
           (table->contract.kind == NULL_GAME && table->tricks[table->declarer]);
}

static int declarers_eyes(const Table *table) {
    return table->eyes[table->declarer] + eyes_of(table->skat);
}

static int base_value(Contract contract) {
    static const int bases[] = {12, 11, 10, 9, 24}, nulls[2][2] = {{23, 46}, {35, 59}};
    if (contract.kind == NULL_GAME) return nulls[contract.hand][contract.announced == OUVERT];
    return bases[contract.kind];
}

// `reached` is PLAIN, SCHNEIDER or SCHWARZ.
static int game_value(Contract contract, Cards cards, int reached) {
    if (contract.kind == NULL_GAME) return base_value(contract);
    bool grand = contract.kind == GRAND;
    Cards trumps = (cards & JACKS) | (grand ? 0 : (cards >> 7 * contract.kind & 127) << 21);
    int matadors = __builtin_clz((trumps >> 31 ? ~trumps : trumps) | bit(grand ? 27 : 20));
    int levels =
        1 + contract.hand + contract.announced + most(reached, least(contract.announced, SCHWARZ));
    return base_value(contract) * (matadors + levels);
}

static int lost_points(Contract contract, int value, int bid) {
    int base = base_value(contract);
    return -50 - 2 * most(value, (bid + base - 1) / base * base);
}

// The declarer's tournament points, if the game ended with these eyes and tricks.
static int declarers_points(const Table *table, int eyes, int tricks) {
    Contract contract = table->contract;
    int reached = tricks % 10 == 0 ? SCHWARZ : eyes <= 30 || eyes >= 90 ? SCHNEIDER : PLAIN;
    int value = game_value(contract, table->dealt, reached);
    bool made = contract.kind == NULL_GAME      ? tricks == 0
                : contract.announced >= SCHWARZ ? tricks == 10
                                                : eyes >= (contract.announced ? 90 : 61);
    return made && value >= table->bid ? value + 50 : lost_points(contract, value, table->bid);
}

static int ramsch_points(const Table *end, int seat) {
    int eyes[3], highest = 0, times = 1;
    for (int each = 0; each < 3; each++) {
        if (end->tricks[each] == 10) return each == seat ? 120 : 0;
        eyes[each] = end->eyes[each] + (each == end->turn ? eyes_of(end->skat) : 0);
        highest = most(highest, eyes[each]);
        if (!end->tricks[each]) times = 2;
    }
    return eyes[seat] == highest ? -times * highest : 0;
}
