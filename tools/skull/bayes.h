/* tests/benchmarks/skull_bayes, hundreds of times as fast, so that a reply to it can be searched
   for. That folder explains the model. Training never meets it. */

enum { TASTES = 5, TEMPERS = 7, NOT_LAID = -1 };
enum { PRIOR, OPENS, OPENS_LATER, RAISES, BLUFFS = RAISES + 4, JUMPS, STRAYS, TEMPER_TRAITS };

static const float TASTE[TASTES][3] = {
    {0.20, 0.02, 0.03}, {0.08, 0.05, 0.6}, {0.32, 0.25, 0.3}, {0.30, 0.5, 0.45}, {0.10, 0.95, 0.5},
};
static const float TEMPER[TEMPERS][TEMPER_TRAITS] = {
    {0.12, 0.06, 0.85, 0.96, 0.9, 0.08, 0.04, 0.05, 0.01, 0.1},
    {0.15, 0.55, 0.7, 0.96, 0.8, 0.4, 0.15, 0.08, 0.01, 0.2},
    {0.20, 0.5, 0.65, 0.92, 0.75, 0.45, 0.25, 0.5, 0.02, 0.2},
    {0.22, 0.35, 0.55, 0.98, 0.95, 0.88, 0.7, 0.2, 0.05, 0.3},
    {0.08, 0.96, 0.96, 0.96, 0.96, 0.94, 0.92, 0.3, 0.9, 0.05},
    {0.15, 0.7, 0.75, 0.8, 0.72, 0.6, 0.55, 1.0, 0.01, 0.95},
    {0.08, 0.04, 0.04, 0.1, 0.04, 0.03, 0.02, 0.5, 0.01, 0.2},
};

/* habits.py */

typedef struct {
    double kinds[2][TASTES][TEMPERS]; /* First by whether the seat still owns its skull. */
    double fits[HAND + 1][TEMPERS];   /* Of this round's calls, by the skull's place plus 1. */
} Belief;

typedef struct {
    float skull[HAND], held, first, later, temper[TEMPER_TRAITS];
    int height, in_hand;
} Guess;

static Belief beliefs[MOST_SEATS];

static float alarmed(float chance, bool threat) { return threat ? 2 * chance / (chance + 1) : chance; }

static float bids_clean(const float *temper, int height, int standing) {
    return temper[standing ? RAISES + clamp(standing + 1 - height, 0, 3) : height > 1 ? OPENS_LATER : OPENS];
}

static void begin_beliefs(const Table *t) {
    for (int seat = 0; seat < t->seats; seat++)
        for (int m = 0; m < TEMPERS; m++) {
            for (int place = 0; place <= HAND; place++) beliefs[seat].fits[place][m] = 1;
            for (int a = 0; a < TASTES && !t->rounds; a++) {
                beliefs[seat].kinds[false][a][m] = 0;
                beliefs[seat].kinds[true][a][m] = TASTE[a][PRIOR] * TEMPER[m][PRIOR];
            }
        }
}

/* Before the move is made. */
static void note_call(const Table *t, int seat, int move) {
    int height = t->seat[seat].now.height, lowest = t->bid + 1;
    if (!t->bid && (!height || height == t->seat[seat].owned)) return;
    for (int place = NOT_LAID; place < HAND; place++)
        for (int m = 0; m < TEMPERS; m++) {
            const float *temper = TEMPER[m];
            float doubt = place != NOT_LAID && place < height ? temper[BLUFFS] : 1;
            float chance = bids_clean(temper, height, t->bid) * doubt;
            float size = temper[STRAYS] / (t->cards - t->bid) + temper[JUMPS] * (move == t->cards) +
                         (1 - temper[JUMPS] - temper[STRAYS]) * (move == lowest);
            beliefs[seat].fits[place + 1][m] *= move > PASS ? chance * size * (move > lowest ? doubt : 1) : 1 - chance;
        }
}

static double builds(const Table *t, int seat, int taste, int place) {
    const Seat *s = &t->seat[seat];
    double withheld = 1;
    for (int card = 0; card < s->now.height; card++) {
        float chance = card == s->owned - 1 ? 1 : alarmed(TASTE[taste][card ? 2 : 1], threats(t, seat));
        if (card == place) return withheld * chance;
        withheld *= 1 - chance;
    }
    return withheld;
}

/* Also fills `kinds` with what is believed now, summing to 1. */
static Guess guess(const Table *t, int seat, double kinds[2][TASTES][TEMPERS]) {
    const Seat *s = &t->seat[seat];
    const Belief *b = &beliefs[seat];
    double places[HAND + 1] = {0}, total = 0;
    int top = covered(s) - !s->now.skull_turned;
    memset(kinds, 0, sizeof b->kinds);
    for (int place = s->now.skull_turned ? top : NOT_LAID; place <= top; place++)
        for (int a = 0; a < TASTES; a++) {
            double lays = builds(t, seat, a, place);
            for (int m = 0; m < TEMPERS; m++) {
                double with = b->kinds[true][a][m] * lays * b->fits[place + 1][m];
                double without = place == NOT_LAID ? b->kinds[false][a][m] * b->fits[0][m] : 0;
                kinds[true][a][m] += with;
                kinds[false][a][m] += without;
                places[place + 1] += with;
                total += with + without;
            }
        }
    Guess g = {.held = places[0] / total, .height = covered(s), .in_hand = s->owned - s->now.height};
    for (int depth = 0; depth < g.height; depth++) g.skull[depth] = places[g.height - depth] / total;
    for (int a = 0; a < TASTES; a++)
        for (int m = 0; m < TEMPERS; m++) {
            float share = (kinds[true][a][m] /= total) + (kinds[false][a][m] /= total);
            g.first += share * TASTE[a][1];
            g.later += share * TASTE[a][2];
            for (int i = 0; i < TEMPER_TRAITS; i++) g.temper[i] += share * TEMPER[m][i];
        }
    g.first = alarmed(g.first, threats(t, seat));
    g.later = alarmed(g.later, threats(t, seat));
    return g;
}

static void end_beliefs(const Table *t, bool failed) {
    for (int seat = 0; seat < t->seats; seat++) {
        if (!t->seat[seat].owned) continue;
        double now[2][TASTES][TEMPERS], owns = 0;
        double keeps = failed && seat == t->holder ? 1 - 1.0 / t->seat[seat].owned : 1;
        guess(t, seat, now);
        for (int a = 0; a < TASTES; a++)
            for (int m = 0; m < TEMPERS; m++) owns += now[true][a][m] * keeps;
        for (int a = 0; a < TASTES; a++)
            for (int m = 0; m < TEMPERS; m++) {
                double fresh = 0.04 * TASTE[a][PRIOR] * TEMPER[m][PRIOR], with = now[true][a][m];
                beliefs[seat].kinds[true][a][m] = 0.96 * with * keeps + fresh * owns;
                beliefs[seat].kinds[false][a][m] =
                    0.96 * (now[false][a][m] + with * (1 - keeps)) + fresh * fmax(1 - owns, 0);
            }
    }
}

static float within(const Guess *g, int cards) {
    float sum = 0;
    for (int depth = 0; depth < least(cards, g->height); depth++) sum += g->skull[depth];
    return sum;
}

static float will_bid(const Guess *g, int standing, bool trapped) {
    if (!standing && !g->in_hand) return 1;
    float doubt = trapped ? 1 : within(g, HAND);
    return bids_clean(g->temper, g->height, standing) * (1 + doubt * (g->temper[BLUFFS] - 1));
}

static Guess after_call(Guess g, int standing, bool bids) {
    float overall = will_bid(&g, standing, false), trapped = will_bid(&g, standing, true);
    float ratio = bids ? trapped / overall : (1 - trapped) / (1 - overall), in_stack = within(&g, HAND);
    for (int depth = 0; depth < g.height; depth++) g.skull[depth] *= ratio;
    g.held *= in_stack < 1 ? (1 - in_stack * ratio) / (1 - in_stack) : 0;
    return g;
}

static Guess after_laying(Guess g) {
    memmove(g.skull + 1, g.skull, (HAND - 1) * sizeof(float));
    g.skull[0] = g.held * (g.in_hand > 1 ? g.height ? g.later : g.first : 1);
    g.held -= g.skull[0];
    g.height++;
    g.in_hand--;
    return g;
}

/* odds.py and outlook.py. A ring of seats is a set of bits, walked clockwise from a seat. */

static const float LURE = 1.5f, NEGLIGIBLE = 0.04f;

typedef struct {
    const Table *table;
    const Guess *of[MOST_SEATS]; /* The viewer's own is certain. */
    int me, rivals, roses, cards;
    float lure;
} Outlook;

static int next_in(const Outlook *o, int ring, int seat) {
    do seat = (seat + 1) % o->table->seats;
    while (!(ring >> seat & 1));
    return seat;
}

static float own_chance(const Outlook *o, int bid) {
    if (within(o->of[o->me], bid) > 0) return 0;
    int needs = clamp(bid - o->of[o->me]->height, 0, MOST_CARDS);
    float best[MOST_CARDS + 1] = {1};
    for (int seat = 0; seat < o->table->seats; seat++)
        for (int cards = needs; cards && o->rivals >> seat & 1; cards--)
            for (int depth = 1; depth <= least(cards, o->of[seat]->height); depth++)
                best[cards] = fmaxf(best[cards], best[cards - depth] * (1 - within(o->of[seat], depth)));
    return best[needs];
}

static float rival_chance(const Outlook *o, int rival, int bid) {
    int own = o->of[rival]->height;
    float chance = 1 - within(o->of[rival], bid);
    for (int seat = 0; bid > own && seat < o->table->seats; seat++) {
        const Guess *g = o->of[seat];
        if (!g || seat == rival) continue;
        float share = (float)(bid - own) / (o->cards - own);
        if (seat == o->me) share = share * o->lure / (share * o->lure + 1 - share);
        float cards = share * g->height;
        int whole = cards;
        chance *= 1 - within(g, whole) - (whole < g->height ? g->skull[whole] * (cards - whole) : 0);
    }
    return chance;
}

static float challenge_value(const Outlook *o, int holder, int bid) {
    const Seat *s = &o->table->seat[holder];
    float rest = 0, own = 0, factor = s->wins ? 1.8f : 1;
    for (int seat = 0; seat < o->table->seats; seat++) {
        const Seat *other = &o->table->seat[seat];
        float strength = seat == holder ? 0 : BY_CARDS[other->owned] * (other->wins ? 1.8f : 1);
        rest += strength;
        own += seat == o->me ? strength : 0;
    }
    float up = BY_CARDS[s->owned] * 1.8f, down = BY_CARDS[s->owned - 1] * factor;
    bool mine = holder == o->me;
    float won = s->wins ? mine : (mine ? up : own) / (up + rest), lost = (mine ? down : own) / (down + rest);
    return lost + (mine ? own_chance(o, bid) : rival_chance(o, holder, bid)) * (won - lost);
}

/* A branch's weight: a remote one is dropped. */
static float pruned(float chance, float reach) {
    return fminf(chance, 1 - chance) * reach < NEGLIGIBLE ? chance > 0.5f : chance;
}

static float bidding_value(Outlook o, int ring, int last, int bid, int holder, float reach);

static float own_bid(Outlook o, int ring, int bid, float reach) {
    o.lure = LURE;
    return bidding_value(o, ring, o.me, bid, o.me, reach) - 0.02f * within(o.of[o.me], bid);
}

static float rival_bid(Outlook o, int ring, int standing, int seat, float reach) {
    Guess g = after_call(*o.of[seat], standing, true);
    o.of[seat] = &g;
    float high = pruned(g.temper[JUMPS] + g.temper[STRAYS] / 3, reach), low = 1 - high;
    return (high ? high * challenge_value(&o, seat, o.cards) : 0) +
           (low ? low * bidding_value(o, ring, seat, standing + 1, seat, low * reach) : 0);
}

static float bidding_value(Outlook o, int ring, int last, int bid, int holder, float reach) {
    if (!ring || bid == o.cards) return challenge_value(&o, holder, bid);
    int seat = next_in(&o, ring, last), rest = ring & ~(1 << seat);
    if (seat == o.me) {
        if (challenge_value(&o, seat, bid + 1) > challenge_value(&o, holder, bid))
            return own_bid(o, rest | 1 << holder, bid + 1, reach);
        return bidding_value(o, rest, seat, bid, holder, reach);
    }
    float raises = pruned(will_bid(o.of[seat], bid, false), reach), passes = 1 - raises;
    float value = raises ? raises * rival_bid(o, rest | 1 << holder, bid, seat, raises * reach) : 0;
    if (!passes) return value;
    Guess wary = after_call(*o.of[seat], bid, false);
    o.of[seat] = &wary;
    return value + passes * bidding_value(o, rest, seat, bid, holder, passes * reach);
}

static float laying_value(Outlook o, int ahead, int last, float reach);

static float after_own_card(Outlook o, int card, int ahead, float reach) {
    Guess own = after_laying(*o.of[o.me]);
    own.skull[0] = card == SKULL;
    o.of[o.me] = &own;
    o.roses -= card == ROSE;
    o.cards++;
    return laying_value(o, ahead, o.me, reach);
}

static float laying_value(Outlook o, int ahead, int last, float reach) {
    if (!ahead) {
        if (within(o.of[o.me], HAND) > 0 && o.roses) return after_own_card(o, ROSE, o.rivals, reach);
        int bid = o.cards;
        while (bid > 1 && own_chance(&o, bid) <= 0.5f) bid--;
        float value = own_bid(o, o.rivals, 1, reach);
        return bid > 1 ? fmaxf(value, own_bid(o, o.rivals, bid, reach)) : value;
    }
    int seat = next_in(&o, ahead, last), others = (o.rivals | 1 << o.me) & ~(1 << seat);
    float opens = pruned(will_bid(o.of[seat], 0, false), reach), adds = 1 - opens;
    float value = opens ? opens * rival_bid(o, others, 0, seat, opens * reach) : 0;
    if (!adds) return value;
    Guess grown = after_laying(after_call(*o.of[seat], 0, false));
    o.of[seat] = &grown;
    o.cards++;
    return value + adds * laying_value(o, ahead & ~(1 << seat), seat, adds * reach);
}

/* bot.py */

static int bayes_move(const Table *t, int me) {
    const Seat *s = &t->seat[me];
    double unused[2][TASTES][TEMPERS];
    Guess guesses[MOST_SEATS];
    Outlook o = {.table = t, .me = me, .roses = held_roses(s), .cards = t->cards, .lure = s->now.bids ? LURE : 1 / LURE};
    int ring = 0, ahead = 0;
    for (int seat = 0; seat < t->seats; seat++) {
        if (!t->seat[seat].owned) continue;
        o.of[seat] = &guesses[seat];
        guesses[seat] = seat == me ? (Guess){.height = s->now.height} : guess(t, seat, unused);
        if (seat == me) continue;
        o.rivals |= 1 << seat;
        ring |= bidding(&t->seat[seat]) << seat;
        ahead |= (guesses[seat].height > 0) << seat;
        if (guesses[seat].height) continue;
        guesses[seat] = after_laying(guesses[seat]);
        o.cards++;
    }
    if (s->skull_at) guesses[me].skull[s->now.height - s->skull_at] = 1;

    float scores[MOST_CARDS + 3], chances[MOST_CARDS + 3];
    bool weighed[MOST_CARDS + 3];
    for (int move = SKULL; move <= t->cards; move++) {
        int i = move - SKULL;
        weighed[i] = legal(t, me, move) && (move <= t->bid + 1 || own_chance(&o, move) > 0.1f);
        if (!weighed[i]) continue;
        if (move < PASS) scores[i] = after_own_card(o, move, ahead, 1) + 0.03f * (move == SKULL);
        else if (move == PASS) scores[i] = bidding_value(o, ring & ~(1 << t->holder), me, t->bid, t->holder, 1);
        else scores[i] = own_bid(o, ring, move, 1);
        scores[i] /= 0.012f;
    }
    softmax(scores, weighed, t->cards + 3, chances);
    return SKULL + draw(chances, t->cards + 3);
}

static int bayes_stack(const Table *t, int me, int left) {
    double unused[2][TASTES][TEMPERS];
    Table seen = *t;
    for (int seat = 0; seat < t->seats; seat++) {
        if (!t->seat[seat].owned) continue;
        Seat *s = &seen.seat[seat];
        Guess g = guess(t, seat, unused);
        memset(s->places, 0, sizeof s->places);
        memcpy(s->places + s->now.turned, g.skull, g.height * sizeof(float));
        s->places[HELD] = 1 - within(&g, HAND);
    }
    return stack_to_turn(&seen, me, left);
}
