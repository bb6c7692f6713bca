/* What `schwer` sees and may do. Each input mirrors reading.py or policy.py, in the same order. */

enum { READING_INPUTS = 47, POLICY_INPUTS = 96, TRAITS = 12, BIDS = 4, CHOICES = 3 + BIDS };

static Network reading = {.inputs = READING_INPUTS, .outputs = PLACES};
static Network policy = {.inputs = POLICY_INPUTS, .outputs = CHOICES};

static float *one_of(float *x, int value, int low, int high) {
    for (int each = low; each <= high; each++) *x++ = value == each;
    return x;
}

static float habit(const Table *t, const Seat *s, int which) {
    return s->habits[which] / (t->rounds + 1.0f);
}

static float sight(const Seat *s, int which) { return s->sights[which] / (s->sights[which] + 1.0f); }

/* Guesses where a seat's skull is, from what all have seen. `learning` holds it to the truth. */
static void read_seat(Table *t, int seat, bool learning) {
    Seat *s = &t->seat[seat];
    Conduct c = s->now;
    Pass pass;
    float *x = one_of(pass.in, c.height, 1, 4);
    x = one_of(x, s->owned, 1, 3);
    *x++ = s->wins;
    *x++ = threats(t, seat) > 0;
    *x++ = t->players / 6.0f;
    *x++ = t->players == 2;
    *x++ = t->starter == seat;
    *x++ = c.opened;
    *x++ = c.bids / 2.0f;
    *x++ = c.jumped;
    *x++ = c.topped;
    x = one_of(x, c.bids ? clamp(c.bid - c.height, 0, 3) : -1, 0, 3);
    x = one_of(x, c.passed ? clamp(c.balked, 0, 3) : -1, 0, 3);
    *x++ = c.blocked;
    *x++ = c.yielded;
    *x++ = c.bids ? (float)c.bid / t->cards : 0;
    for (int i = 0; i < HABITS; i++) *x++ = habit(t, s, i);
    for (int i = 0; i < SIGHTS; i++) *x++ = sight(s, i);
    *x++ = s->skull_seen;
    *x++ = s->picked / 2.0f;
    *x++ = s->last.skull_turned;
    *x++ = s->last.turned && !s->last.skull_turned;
    *x++ = 1 / (t->rounds + 1.0f);
    assert(x == pass.in + READING_INPUTS);
    forward(&reading, &pass);

    bool possible[PLACES];
    for (int depth = 0; depth < HAND; depth++) possible[depth] = depth < c.height;
    possible[HELD] = c.height < s->owned;
    possible[LOST] = s->owned < HAND && !s->skull_seen;
    softmax(pass.out, possible, PLACES, s->places);
    if (!learning) return;
    int truth = s->skull_at ? c.height - s->skull_at : s->has_skull ? HELD : LOST;
    float wish[PLACES];
    for (int place = 0; place < PLACES; place++) wish[place] = (place == truth) - s->places[place];
    backward(&reading, &pass, wish);
}

/* How likely a covered card is the skull, given that those turned were roses. */
static float risk(const Seat *s, int depth) {
    float rest = 0;
    for (int place = s->now.turned; place < PLACES; place++) rest += s->places[place];
    return s->places[s->now.turned + depth] / (rest + 1e-30f);
}

static float laid(const Seat *s) { return 1 - s->places[HELD] - s->places[LOST]; }

/* By number of foreign cards, the best chance that all are roses, and a bit for each stack used. */
typedef struct {
    float chance[MOST_CARDS + 1];
    int stacks[MOST_CARDS + 1];
} Plans;

static Plans safest_cards(const Table *t, int me) {
    Plans plans = {.chance = {1}};
    int most = 0;
    for (int step = 1; step < t->seats; step++) {
        int seat = (me + step) % t->seats, cards = covered(&t->seat[seat]);
        float safe[HAND + 1] = {1};
        for (int depth = 0; depth < cards; depth++) {
            safe[depth + 1] = safe[depth] - risk(&t->seat[seat], depth);
            plans.chance[most + depth + 1] = -1;
        }
        for (int taken = most; taken >= 0; taken--)
            for (int depth = 1; depth <= cards; depth++)
                if (plans.chance[taken] * safe[depth] > plans.chance[taken + depth]) {
                    plans.chance[taken + depth] = plans.chance[taken] * safe[depth];
                    plans.stacks[taken + depth] = plans.stacks[taken] | 1 << seat;
                }
        most += cards;
    }
    return plans;
}

static int stack_to_turn(const Table *t, int me, int left) {
    int stacks = safest_cards(t, me).stacks[left], best = -1;
    for (int step = 1; step < t->seats; step++) {
        int seat = (me + step) % t->seats;
        if (stacks >> seat & 1 && (best < 0 || risk(&t->seat[seat], 0) < risk(&t->seat[best], 0)))
            best = seat;
    }
    return best;
}

/* The mean traits of the seats whose bits are set. */
static float *group(float *x, const Table *t, int members) {
    int count = __builtin_popcount(members);
    memset(x, 0, TRAITS * sizeof *x);
    for (int seat = 0; seat < t->seats; seat++) {
        if (!(members >> seat & 1)) continue;
        const Seat *s = &t->seat[seat];
        float traits[TRAITS] = {
            s->wins, s->owned / 4.0f, s->now.height / 2.0f, s->places[0], laid(s), s->places[LOST],
            s->now.bids > 0, habit(t, s, BID), habit(t, s, ADDED), habit(t, s, TOPPED),
            habit(t, s, BOLD), habit(t, s, TIMID),
        };
        for (int i = 0; i < TRAITS; i++) x[i] += traits[i] / count;
    }
    return x + TRAITS;
}

static int move_of(const Table *t, int choice) {
    int moves[CHOICES] = {ROSE, SKULL, PASS, t->bid + 1, t->bid + 2, t->bid + 3, t->cards};
    return moves[choice];
}

static void allowed_choices(const Table *t, int me, bool *allowed) {
    for (int choice = 0; choice < CHOICES; choice++) {
        int move = move_of(t, choice);
        bool is_bid = choice >= CHOICES - BIDS, repeated = choice == CHOICES - 1 && move <= t->bid + 3;
        bool doomed = is_bid && move == t->cards && hits_own_skull(&t->seat[me], move);
        allowed[choice] = legal(t, me, move) && !repeated && !(doomed && !threats(t, me));
        if (is_bid && !t->seat[me].now.height) allowed[choice] = false;
    }
}

static void see(const Table *t, int me, float *inputs) {
    const Seat *s = &t->seat[me], *holder = &t->seat[t->holder];
    int height = s->now.height, active = 0, leaders = 0, riskier = 0, cards = 0;
    for (int seat = 0; seat < t->seats; seat++) {
        const Seat *rival = &t->seat[seat];
        if (seat == me || !rival->owned) continue;
        active |= bidding(rival) << seat;
        leaders |= rival->wins << seat;
        cards += rival->owned;
    }
    float *x = one_of(inputs, height, 0, 4);
    x = one_of(x, s->owned, 1, 3);
    *x++ = t->bid > 0;
    *x++ = holds_skull(s);
    *x++ = s->skull_at > 0;
    *x++ = hits_own_skull(s, t->bid + 1);
    *x++ = !s->has_skull;
    *x++ = held_roses(s) / 3.0f;
    *x++ = s->wins;
    *x++ = s->now.bids > 0;
    *x++ = t->starter == me;
    *x++ = t->players / 6.0f;
    *x++ = t->players == 2;
    *x++ = cards / (4.0f * (t->players - 1));
    x = one_of(x, least(threats(t, me), 2), 1, 2);
    *x++ = t->cards / 8.0f;
    *x++ = t->bid ? (float)t->bid / t->cards : 0;
    x = one_of(x, t->bid ? t->cards - t->bid : 0, 1, 3);
    x = one_of(x, t->bid ? clamp(t->bid + 1 - height, 0, 3) : -1, 0, 3);
    x = one_of(x, bidders(t), 2, 4);
    Plans plans = safest_cards(t, me);
    for (int choice = CHOICES - BIDS; choice < CHOICES; choice++) {
        int bid = move_of(t, choice);
        bool hope = legal(t, me, bid) && height && !hits_own_skull(s, bid);
        *x++ = hope ? plans.chance[clamp(bid - height, 0, MOST_CARDS)] : 0;
    }
    int needs = t->bid ? clamp(t->bid - holder->now.height, 0, MOST_CARDS) : 0;
    Plans theirs = needs ? safest_cards(t, t->holder) : (Plans){.chance = {1}};
    for (int seat = 0; t->bid && seat < t->seats; seat++)
        if (seat != me && seat != t->holder && t->seat[seat].owned)
            riskier += t->seat[seat].places[0] > s->places[0] + 0.01f;
    *x++ = t->bid ? theirs.chance[needs] : 0;
    *x++ = needs ? (float)needs / (t->cards - holder->now.height) : 0;
    *x++ = needs && needs + riskier >= t->players - 1;
    *x++ = s->places[0];
    *x++ = s->places[LOST];
    *x++ = sight(s, FIRST_ROSE);
    *x++ = sight(s, FIRST_SKULL);
    *x++ = sight(s, LURED);
    *x++ = 1 / (t->rounds + 1.0f);
    *x++ = hits_own_skull(s, 1);
    x = group(x, t, 1 << next_bidder(t, me));
    x = group(x, t, t->bid ? 1 << t->holder : 0);
    x = group(x, t, leaders);
    x = group(x, t, active);
    assert(x == inputs + POLICY_INPUTS);
}
