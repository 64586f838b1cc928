/* The probe in a copy of a C or C++ program. recorder.py gives the orders that it reads and the lines it writes.
   It includes no header, and so leaves the program every name: globals are often called `map` or `left`. */
#define TILTPROOF_QUOTED(text) #text
#define TILTPROOF_TEXT(text) TILTPROOF_QUOTED(text)
#define TILTPROOF_LIBRARY(name) __asm__(TILTPROOF_TEXT(__USER_LABEL_PREFIX__) #name)
void *tiltproof_file(const char *, const char *) TILTPROOF_LIBRARY(fopen);
int tiltproof_get(void *) TILTPROOF_LIBRARY(fgetc);
int tiltproof_put(const char *, void *) TILTPROOF_LIBRARY(fputs);
int tiltproof_flush(void *) TILTPROOF_LIBRARY(fflush);

enum { TILTPROOF_DEPTH = 1 << 12, TILTPROOF_TABLE = 1 << 17, TILTPROOF_MOST_BYTES = 1700, TILTPROOF_MOST_VALUES = 450 };
typedef unsigned long long tiltproof_word;
typedef struct { tiltproof_word key; int number, level, is_window, is_below_window; } tiltproof_visit;

static char tiltproof_inside[TILTPROOF_SITES], tiltproof_outside[TILTPROOF_SITES], *tiltproof_on = tiltproof_outside;
static struct {
    int budget, lines_left, quota, anchor, reset, window_count, windows[256];
    int depth, site, truth, hits[TILTPROOF_SITES], values_left;
    char masks[1 << 18], *mask_of[TILTPROOF_SITES], *mask, text[1 << 20], *end, *value_start;
    tiltproof_visit visits[TILTPROOF_DEPTH], parent;
    tiltproof_word written[TILTPROOF_TABLE];
    void *output;
} tiltproof;
#define TILTPROOF_VISIT (tiltproof.visits[tiltproof.depth % TILTPROOF_DEPTH])
#define TILTPROOF_CALLER (tiltproof.visits[(tiltproof.depth - 1) % TILTPROOF_DEPTH])

static void tiltproof_switch(void) {
    tiltproof_on = !tiltproof.window_count || TILTPROOF_VISIT.is_window ? tiltproof_inside : tiltproof_outside;
}

static int tiltproof_read_number(void *file) {
    int number = 0, sign = 1, letter;
    while ((letter = tiltproof_get(file)) > ' ') {
        if (letter == '-') sign = -1;
        else number = 10 * number + letter - '0';
    }
    return letter < 0 ? -1 : sign * number;
}

/* At the first call of a function, which is after a warm host has forked. */
static void tiltproof_start(void) {
    void *file = tiltproof_file("../variant", "r");
    char *mask = tiltproof.masks;
    int at, letter;
    tiltproof.budget = tiltproof_read_number(file);
    tiltproof.lines_left = tiltproof_read_number(file);
    tiltproof.quota = tiltproof_read_number(file);
    tiltproof.anchor = tiltproof_read_number(file);
    tiltproof.reset = tiltproof_read_number(file);
    tiltproof.window_count = tiltproof_read_number(file);
    for (at = 0; at < tiltproof.window_count; at++) tiltproof.windows[at] = tiltproof_read_number(file);
    while ((at = tiltproof_read_number(file)) >= 0) {
        tiltproof_inside[at] = 1;
        tiltproof_outside[at] = at == tiltproof.anchor || at == tiltproof.reset;
        tiltproof.mask_of[at] = mask + 1;
        while ((letter = tiltproof_get(file)) > ' ') *mask++ = (char) letter;
    }
    tiltproof.output = tiltproof_file("../trace", "w");
    tiltproof_switch();
}

static char tiltproof_enter(void) {
    if (!tiltproof.output) tiltproof_start();
    tiltproof.depth++;
    TILTPROOF_VISIT = TILTPROOF_CALLER;
    return 0;
}

static void tiltproof_leave(char *unused) {
    tiltproof.depth--;
    tiltproof_switch();
}

static void tiltproof_stop(void) {
    tiltproof_put("cut\n", tiltproof.output);
    __builtin_exit(0);
}

static void tiltproof_add(const char *text) {
    while (*text) *tiltproof.end++ = *text++;
}

static void tiltproof_nothing(void) { tiltproof_add("null"); }

static void tiltproof_number(long long number) {
    tiltproof_word size = number < 0 ? -(tiltproof_word) number : number;
    char digits[24], *first = digits + 23;
    *first = 0;
    do *--first = '0' + size % 10; while (size /= 10);
    if (number < 0) *--first = '-';
    tiltproof_add(first);
}

/* Memory as it is, in the form {"bytes":"HEX"}. */
static void tiltproof_bytes(const volatile void *start, tiltproof_word size) {
    const volatile unsigned char *byte = (const volatile unsigned char *) start;
    if (!start || size > 8 * TILTPROOF_MOST_BYTES) {
        tiltproof_nothing();
        return;
    }
    if (size == sizeof(int)) {
        tiltproof_number(*(const volatile int *) start);
        return;
    }
    tiltproof.values_left -= size / 64;
    tiltproof_add("{\"bytes\":\"");
    for (size = size < TILTPROOF_MOST_BYTES ? size : TILTPROOF_MOST_BYTES; size--; byte++) {
        *tiltproof.end++ = "0123456789abcdef"[*byte >> 4];
        *tiltproof.end++ = "0123456789abcdef"[*byte & 15];
    }
    tiltproof_add("\"}");
}

static void tiltproof_end_value(void) {
    if (tiltproof.values_left < 0) {
        tiltproof.end = tiltproof.value_start;
        tiltproof_nothing();
    }
    tiltproof.values_left = TILTPROOF_MOST_VALUES;
}

static int tiltproof_wants(void) {
    if (*tiltproof.mask++ != '1') return 0;
    tiltproof_end_value();
    tiltproof_add("\t");
    tiltproof.value_start = tiltproof.end;
    return 1;
}

/* Whether the values are wanted. If so, tiltproof_finish follows them. */
static int tiltproof_begin(int site, int truth) {
    int at, number = ++tiltproof.hits[site];
    if ((site == tiltproof.anchor || tiltproof.anchor < 0) && --tiltproof.budget < 0) tiltproof_stop();
    if (site == tiltproof.reset) TILTPROOF_VISIT = TILTPROOF_CALLER;
    tiltproof.parent = TILTPROOF_VISIT;
    if (site == tiltproof.anchor) {
        TILTPROOF_VISIT.number = number;
        TILTPROOF_VISIT.level++;
        for (at = 0; at < tiltproof.window_count && tiltproof.windows[at] < number;) at++;
        if (at && at == tiltproof.window_count && !tiltproof.parent.is_below_window) tiltproof_stop();
        TILTPROOF_VISIT.is_window = at < tiltproof.window_count && tiltproof.windows[at] == number;
        TILTPROOF_VISIT.is_below_window |= TILTPROOF_VISIT.is_window;
    }
    tiltproof_switch();
    tiltproof.site = site;
    tiltproof.truth = truth;
    tiltproof.mask = tiltproof.mask_of[site];
    tiltproof.end = tiltproof.text;
    return tiltproof.window_count ? TILTPROOF_VISIT.is_window || tiltproof.parent.is_window : number <= tiltproof.quota;
}

/* A macro, as nothing is inlined in this build and a replay of every sequence comes here millions of times. */
#define tiltproof_mixed(hash, more) ((((hash) ^ (hash) >> 29) + (more)) * 0x9e3779b97f4a7c15ULL)

static int tiltproof_is_new(void) {
    tiltproof_word hash = tiltproof.site + 1, letters, *slot;
    const char *at;
    __builtin_memset(tiltproof.end, 0, sizeof letters);
    for (at = tiltproof.text; at < tiltproof.end; at += sizeof letters) {
        __builtin_memcpy(&letters, at, sizeof letters);
        hash = tiltproof_mixed(hash, letters);
    }
    if (tiltproof.site == tiltproof.anchor) TILTPROOF_VISIT.key = tiltproof_mixed(hash, TILTPROOF_VISIT.level) >> 1;
    hash = tiltproof_mixed(hash, tiltproof.parent.key) | 1;
    for (slot = tiltproof.written + (hash >> 32) % TILTPROOF_TABLE; *slot; slot++) {
        if (*slot == hash) return 0;
        if (slot == tiltproof.written + TILTPROOF_TABLE - 1) slot = tiltproof.written;
    }
    *slot = hash;
    return 1;
}

static void tiltproof_finish(void) {
    tiltproof_end_value();
    tiltproof_add("\n");
    *tiltproof.end++ = 0;
    if (tiltproof.window_count || tiltproof_is_new()) {
        char *head = tiltproof.end;
        long long numbers[] = {tiltproof.site, tiltproof.hits[tiltproof.site], tiltproof.depth, tiltproof.truth,
                               (long long) TILTPROOF_VISIT.key, tiltproof.parent.number, (long long) tiltproof.parent.key};
        int at;
        for (at = 0; at < 7; at++) tiltproof_number(numbers[at]), tiltproof_add(" ");
        tiltproof.end[-1] = 0;
        tiltproof_put(head, tiltproof.output);
        tiltproof_put(tiltproof.text, tiltproof.output);
        tiltproof_flush(tiltproof.output); /* the program may crash */
        if (!--tiltproof.lines_left) tiltproof_stop();
    }
}

#define register
#define TILTPROOF_FRAME char tiltproof_frame __attribute__((cleanup(tiltproof_leave))) = tiltproof_enter()
#define TILTPROOF_REPORT(truth, site, ...) \
    if (tiltproof_on[site] && tiltproof_begin(site, truth)) { __VA_ARGS__ tiltproof_finish(); }
#define TILTPROOF_AT(...) do { TILTPROOF_REPORT(1, __VA_ARGS__) } while (0)
#define TILTPROOF_TEST(test, ...) \
    ({ char tiltproof_truth = test ? 1 : 0; TILTPROOF_REPORT(tiltproof_truth, __VA_ARGS__) tiltproof_truth; })
#define TILTPROOF_BYTES(start, count) tiltproof_bytes(start, count * sizeof *start)

#ifndef __cplusplus
#define TILTPROOF_ITEMS TILTPROOF_BYTES
#define TILTPROOF_NEWEST(queue) tiltproof_nothing()
#define TILTPROOF_VARIABLE(name) tiltproof_bytes(&name, sizeof name)
#define TILTPROOF_VALUE(value) ({ \
    __typeof__((0, value)) tiltproof_copy = value; \
    tiltproof_bytes(__builtin_classify_type(tiltproof_copy) == 5 ? 0 : &tiltproof_copy, sizeof tiltproof_copy); })
#else
#define TILTPROOF_ITEMS tiltproof_items
#define TILTPROOF_NEWEST(queue) tiltproof_newest(queue, tiltproof_rank<2>())
#define TILTPROOF_VARIABLE tiltproof_show
#define TILTPROOF_VALUE tiltproof_show

/* Of the overloads that compile for a type, the one of the highest rank is taken. */
template <int N> struct tiltproof_rank : tiltproof_rank<N - 1> {};
template <> struct tiltproof_rank<0> {};
template <class T> void tiltproof_show(const T &value);

template <class T> void tiltproof_items(const T &items, tiltproof_word count) {
    tiltproof_add("[");
    for (tiltproof_word at = 0; at < count && --tiltproof.values_left >= 0; at++) {
        if (at) tiltproof_add(",");
        tiltproof_show(items[at]);
    }
    tiltproof_add("]");
}

template <class T> void tiltproof_items(T *items, tiltproof_word count) {
    if (items) tiltproof_items<T *>(items, count);
    else tiltproof_nothing();
}

#define TILTPROOF_MEMBER(number, name) \
    template <class T> auto tiltproof_member##number(const T &value, int) -> decltype((void) value.name) { \
        tiltproof_show(value.name); \
        tiltproof_add(","); \
    } \
    template <class T> void tiltproof_member##number(const T &, long) {}
TILTPROOF_MEMBERS(TILTPROOF_MEMBER)

/* The members that the source names. A class that has none, such as a tuple, is shown as memory. */
template <class T> void tiltproof_as(const T &value, tiltproof_rank<1>, int T::* = 0) {
    char *start = tiltproof.end;
    tiltproof_add("[");
#define TILTPROOF_SHOW_MEMBER(number, name) tiltproof_member##number(value, 0);
    TILTPROOF_MEMBERS(TILTPROOF_SHOW_MEMBER)
    if (tiltproof.end > start + 1) tiltproof.end[-1] = ']';
    else tiltproof.end = start, tiltproof_bytes(sizeof value <= 40 ? &value : 0, sizeof value);
}

template <class T> void tiltproof_as(const T &, tiltproof_rank<0>) { tiltproof_nothing(); }

template <class T> auto tiltproof_as(const T &value, tiltproof_rank<2>) -> decltype((void) static_cast<long long>(value)) {
    tiltproof_number(static_cast<long long>(value));
}

template <class T> auto tiltproof_as(const T &value, tiltproof_rank<3>) -> decltype((void) value[value.size()]) {
    tiltproof_items(value, value.size());
}

template <class T, tiltproof_word N> void tiltproof_as(const T (&value)[N], tiltproof_rank<3>) {
    tiltproof_items(value + 0, N);
}

template <class T> void tiltproof_show(const T &value) { tiltproof_as(value, tiltproof_rank<3>()); }

template <class T> void tiltproof_newest(const T &, tiltproof_rank<0>) { tiltproof_nothing(); }

template <class T> auto tiltproof_newest(const T &stack, tiltproof_rank<1>) -> decltype((void) stack.top(), (void) stack.empty()) {
    stack.empty() ? tiltproof_nothing() : tiltproof_show(stack.top());
}

template <class T> auto tiltproof_newest(const T &queue, tiltproof_rank<2>) -> decltype((void) queue.back(), (void) queue.empty()) {
    queue.empty() ? tiltproof_nothing() : tiltproof_show(queue.back());
}
#endif
