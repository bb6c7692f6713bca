/* Networks with two hidden layers of rectifiers, as network.py reads them, and Adam to fit them. */

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 48, MOST_INPUTS = 128, MOST_OUTPUTS = 8 };

static uint64_t seed;

/* From 0 to just under 1. */
static float uniform(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 40) / 16777216.0f;
}

static int below(int count) { return (int)(uniform() * count); }
static bool happens(float chance) { return uniform() < chance; }
static float normal(void) { return 2 * (uniform() + uniform() + uniform()) - 3; }

static int draw(const float *chances, int count) {
    float rest = uniform();
    int drawn = 0;
    for (int i = 0; i < count && rest >= 0; i++)
        if (chances[i] > 0) rest -= chances[drawn = i];
    return drawn;
}

static void softmax(const float *scores, const bool *allowed, int count, float *chances) {
    float best = -1e30f, total = 0;
    for (int i = 0; i < count; i++)
        if (allowed[i]) best = fmaxf(best, scores[i]);
    for (int i = 0; i < count; i++) total += chances[i] = allowed[i] ? expf(scores[i] - best) : 0;
    for (int i = 0; i < count; i++) chances[i] /= total;
}

/* One step up the gradient `slope`, which is then cleared. */
static void adam(float *value, float *slope, float *mean, float *square, int count, int step,
                 float rate) {
    rate *= sqrtf(1 - powf(0.99f, step)) / (1 - powf(0.9f, step));
    for (int i = 0; i < count; i++) {
        mean[i] += 0.1f * (slope[i] - mean[i]);
        square[i] += 0.01f * (slope[i] * slope[i] - square[i]);
        value[i] += rate * mean[i] / (sqrtf(square[i]) + 1e-5f);
        slope[i] = 0;
    }
}

/* The hidden layers have a row for each input, and then one of biases. */
typedef struct {
    _Alignas(64) float first[MOST_INPUTS + 1][WIDTH];
    float second[WIDTH + 1][WIDTH], last[MOST_OUTPUTS][WIDTH], bias[MOST_OUTPUTS];
} Weights;

typedef struct {
    int inputs, outputs, steps;
    Weights value, slope, mean, square;
} Network;

typedef struct {
    float in[MOST_INPUTS], first[WIDTH], second[WIDTH], out[MOST_OUTPUTS];
} Pass;

static void randomise(Network *n) {
    for (int unit = 0; unit < WIDTH; unit++) {
        for (int i = 0; i < n->inputs; i++) n->value.first[i][unit] = normal() * sqrtf(3.0f / n->inputs);
        for (int i = 0; i < WIDTH; i++) n->value.second[i][unit] = normal() * sqrtf(2.0f / WIDTH);
        for (int o = 0; o < n->outputs; o++) n->value.last[o][unit] = normal() * 0.01f;
    }
}

/* Most values are 0. Listing the others first spares the loops a branch that nobody can predict. */
static int nonzero(const float *values, int count, int *indexes) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        indexes[found] = i;
        found += values[i] != 0;
    }
    return found;
}

static void layer(const float (*rows)[WIDTH], const float *in, int inputs, float *out) {
    float sums[WIDTH];
    int used[MOST_INPUTS], count = nonzero(in, inputs, used);
    memcpy(sums, rows[inputs], sizeof sums);
    for (int i = 0; i < count; i++)
        for (int unit = 0; unit < WIDTH; unit++) sums[unit] += in[used[i]] * rows[used[i]][unit];
    for (int unit = 0; unit < WIDTH; unit++) out[unit] = fmaxf(sums[unit], 0);
}

static float dot(const float *a, const float *b) {
    float sum = 0;
    for (int unit = 0; unit < WIDTH; unit++) sum += a[unit] * b[unit];
    return sum;
}

static void add(float *restrict to, float factor, const float *restrict row) {
    for (int unit = 0; unit < WIDTH; unit++) to[unit] += factor * row[unit];
}

static void forward(const Network *n, Pass *p) {
    layer(n->value.first, p->in, n->inputs, p->first);
    layer(n->value.second, p->first, WIDTH, p->second);
    for (int o = 0; o < n->outputs; o++) p->out[o] = n->value.bias[o] + dot(n->value.last[o], p->second);
}

/* `wish` says by output how much it should rise. */
static void backward(Network *n, const Pass *p, const float *wish) {
    float second[WIDTH] = {0}, first[WIDTH] = {0};
    int used[MOST_INPUTS];
    for (int o = 0; o < n->outputs; o++) {
        n->slope.bias[o] += wish[o];
        add(n->slope.last[o], wish[o], p->second);
        add(second, wish[o], n->value.last[o]);
    }
    for (int unit = 0; unit < WIDTH; unit++) second[unit] *= p->second[unit] > 0;
    add(n->slope.second[WIDTH], 1, second);
    for (int i = nonzero(p->first, WIDTH, used); i--;) {
        add(n->slope.second[used[i]], p->first[used[i]], second);
        first[used[i]] = dot(n->value.second[used[i]], second);
    }
    add(n->slope.first[n->inputs], 1, first);
    for (int i = nonzero(p->in, n->inputs, used); i--;) add(n->slope.first[used[i]], p->in[used[i]], first);
}

static void improve(Network *n, float rate) {
    adam((float *)&n->value, (float *)&n->slope, (float *)&n->mean, (float *)&n->square,
         sizeof(Weights) / sizeof(float), ++n->steps, rate);
}

static void transfer_number(FILE *file, bool writing, float *number, char end) {
    if (writing ? fprintf(file, "%.4f%c", *number, end) < 0 : fscanf(file, "%f", number) != 1) {
        fputs("a file of weights is cut short\n", stderr);
        exit(1);
    }
}

/* A line for each unit, with its weights and then its bias. An empty line ends a hidden layer. */
static void transfer(Network *n, const char *folder, const char *name, bool writing) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.txt", folder, name);
    FILE *file = fopen(path, writing ? "w" : "r");
    if (!file) {
        perror(path);
        exit(1);
    }
    for (int depth = 0; depth < 2; depth++) {
        float (*rows)[WIDTH] = depth ? n->value.second : n->value.first;
        int inputs = depth ? WIDTH : n->inputs;
        for (int unit = 0; unit < WIDTH; unit++)
            for (int i = 0; i <= inputs; i++)
                transfer_number(file, writing, &rows[i][unit], i < inputs ? ' ' : '\n');
        if (writing) fputc('\n', file);
    }
    for (int o = 0; o < n->outputs; o++) {
        for (int i = 0; i < WIDTH; i++) transfer_number(file, writing, &n->value.last[o][i], ' ');
        transfer_number(file, writing, &n->value.bias[o], '\n');
    }
    fclose(file);
}
