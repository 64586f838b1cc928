/* Tells a C or C++ program of many candidates which one to be. schemata.py gives the format. */
#include <stdio.h>

static int tiltproof_on[TILTPROOF_SLOTS]; /* -1 for a slot that is to be reported when it is first passed */
static long long tiltproof_steps, tiltproof_limit, tiltproof_due = 64;

static int tiltproof_load(void) {
    int slot, choice, covering;
    FILE *file = fopen("../variant", "r");
    if (!file || fscanf(file, "%lld %d", &tiltproof_limit, &covering) != 2) __builtin_exit(2);
    for (slot = 0; slot < TILTPROOF_SLOTS; slot++) tiltproof_on[slot] = -covering;
    while (fscanf(file, "%d %d", &slot, &choice) == 2) tiltproof_on[slot] = choice;
    return 1;
}

/* After the warm host has forked, and before the program's own initialisers. macOS has no priorities. */
#ifdef __cplusplus
static int tiltproof_loaded = tiltproof_load();
#else
__attribute__((constructor)) static void tiltproof_start(void) { tiltproof_load(); }
#endif

__attribute__((noinline)) static int tiltproof_look(int slot) {
    if (tiltproof_on[slot] < 0) {
        tiltproof_on[slot] = 0;
        fprintf(stderr, "\n@site %d\n", slot);
    }
    if (tiltproof_steps >= tiltproof_due) {
        tiltproof_due += tiltproof_due / 2;
        fprintf(stderr, "\n@steps %lld\n", tiltproof_due);
        if (tiltproof_steps > tiltproof_limit) __builtin_exit(3);
    }
    return tiltproof_on[slot];
}

#define tiltproof_discard (void)
#define tiltproof_at(slot) (__builtin_expect(tiltproof_on[slot], 0) ? tiltproof_look(slot) : 0)
#define tiltproof_step(slot) (++tiltproof_steps >= tiltproof_due ? tiltproof_look(slot) : tiltproof_at(slot))
