/* The runtime of a copy of a C or C++ program. ../runtime.py says what it reads and writes.
   It includes no header, and so leaves the program every name: globals are often called `map` or `left`. */
#ifndef TILTPROOF_FRAME
#define TILTPROOF_QUOTED(text) #text
#define TILTPROOF_TEXT(text) TILTPROOF_QUOTED(text)
#define TILTPROOF_LIBRARY(name) __asm__(TILTPROOF_TEXT(__USER_LABEL_PREFIX__) #name)
void *tiltproof_file(const char *, const char *) TILTPROOF_LIBRARY(fopen);
int tiltproof_get(void *) TILTPROOF_LIBRARY(fgetc);
int tiltproof_put(const char *, void *) TILTPROOF_LIBRARY(fputs);
int tiltproof_flush(void *) TILTPROOF_LIBRARY(fflush);

enum { TILTPROOF_DEPTH = 1 << 12, TILTPROOF_TABLE = 1 << 13, TILTPROOF_LINES = 6000, TILTPROOF_MOST_BYTES = 1700, TILTPROOF_MOST_VALUES = 450 };
typedef unsigned long long tiltproof_word;
typedef struct { tiltproof_word key; int number; } tiltproof_visit;
typedef struct {
    long long most_steps, first_step, quota, distinct, anchor, window, flipped, flipped_pass, steps, due, mask;
    long long on[TILTPROOF_SWITCHES];
    struct { int passes, counted, is_logged; } probes[TILTPROOF_SWITCHES];
    int depth, probe, lines;
    void *log;
    char *end;
    tiltproof_visit parent, visits[TILTPROOF_DEPTH]; /* for each recursive call under way */
    tiltproof_word written[TILTPROOF_TABLE];
    char text[1 << 21];
} tiltproof_state;
#ifndef TILTPROOF_MAIN
extern
#endif
tiltproof_state tiltproof;
#define tiltproof_on tiltproof.on
#define TILTPROOF_VISIT (tiltproof.visits[tiltproof.depth % TILTPROOF_DEPTH])

static void tiltproof_add(const char *text) {
    while (*text) *tiltproof.end++ = *text++;
    *tiltproof.end = 0;
}

static void tiltproof_number(long long number) {
    tiltproof_word size = number < 0 ? -(tiltproof_word) number : number;
    char digits[24], *first = digits + 23;
    *first = 0;
    do *--first = '0' + size % 10; while (size /= 10);
    if (number < 0) *--first = '-';
    tiltproof_add(first);
}

static void tiltproof_write(const char *line) {
    tiltproof_put(line, tiltproof.log);
    tiltproof_put("\n", tiltproof.log);
    tiltproof_flush(tiltproof.log); /* the program may crash */
}

static long long tiltproof_read(void *file) {
    long long number = 0, sign = 1;
    int letter;
    while ((letter = tiltproof_get(file)) > ' ') {
        if (letter == '-') sign = -1;
        else number = 10 * number + letter - '0';
    }
    return letter < 0 ? -1 : sign * number;
}

static int tiltproof_start(void) {
    void *file = tiltproof_file("../variant", "r");
    long long at;
    tiltproof.end = tiltproof.text;
    tiltproof_add("../trace-");
    tiltproof_number(tiltproof_read(file));
    tiltproof.log = tiltproof_file(tiltproof.text, "w");
    tiltproof.most_steps = tiltproof_read(file);
    tiltproof.first_step = tiltproof_read(file);
    tiltproof.quota = tiltproof_read(file);
    tiltproof.distinct = tiltproof_read(file);
    tiltproof.anchor = tiltproof_read(file);
    tiltproof.window = tiltproof_read(file);
    tiltproof.flipped = tiltproof_read(file);
    tiltproof.flipped_pass = tiltproof_read(file);
    while ((at = tiltproof_read(file)) >= 0) tiltproof.on[at] = tiltproof_read(file);
    tiltproof.due = 100;
    return 1;
}

/* After the warm host has forked, and before the program's own initialisers. macOS has no priorities. */
#if defined TILTPROOF_MAIN && defined __cplusplus
static int tiltproof_started = tiltproof_start();
#elif defined TILTPROOF_MAIN
__attribute__((constructor)) static void tiltproof_early(void) { tiltproof_start(); }
#endif

static int tiltproof_count(void) {
    tiltproof.due += 100 + tiltproof.due / 3;
    tiltproof.end = tiltproof.text;
    tiltproof_add("+ ");
    tiltproof_number(tiltproof.steps);
    tiltproof_write(tiltproof.text);
    if (tiltproof.steps > tiltproof.most_steps) __builtin_exit(3);
    return 1;
}
#define tiltproof_step(count) ((tiltproof.steps += count) < tiltproof.due || tiltproof_count())

static char tiltproof_enter(void) {
    tiltproof_visit callers = TILTPROOF_VISIT;
    tiltproof.depth++;
    TILTPROOF_VISIT = callers;
    return tiltproof_step(1);
}
static void tiltproof_leave(char *unused) { tiltproof.depth--; }
#define TILTPROOF_FRAME char tiltproof_frame __attribute__((cleanup(tiltproof_leave))) = tiltproof_enter()

static int tiltproof_test(int probe, int result) {
    int truth = result != (probe == tiltproof.flipped && tiltproof.probes[probe].passes == tiltproof.flipped_pass);
    if (!tiltproof.probes[probe].is_logged) return truth;
    tiltproof.end = tiltproof.text;
    tiltproof_add("= ");
    tiltproof_number(probe);
    tiltproof_add(truth ? " 1" : " 0");
    tiltproof_write(tiltproof.text);
    return truth;
}

/* Whether the values are wanted. If so, tiltproof_finish follows them. */
static int tiltproof_begin(int probe) {
    int pass = ++tiltproof.probes[probe].passes;
    tiltproof.probes[probe].is_logged = 0;
    tiltproof.parent = TILTPROOF_VISIT;
    if (probe == tiltproof.anchor) TILTPROOF_VISIT.number = pass;
    if (tiltproof.steps < tiltproof.first_step || tiltproof.lines == TILTPROOF_LINES) return 0;
    if (tiltproof.window && tiltproof.window != tiltproof.parent.number && tiltproof.window != TILTPROOF_VISIT.number) return 0;
    tiltproof.probe = probe;
    tiltproof.mask = tiltproof.on[probe];
    *(tiltproof.end = tiltproof.text) = 0;
    if (probe != tiltproof.anchor && ++tiltproof.probes[probe].counted == tiltproof.quota) tiltproof.on[probe] = 0;
    return 1;
}

static int tiltproof_is_new(tiltproof_word hash) {
    tiltproof_word *slot = tiltproof.written + (hash >> 32) % TILTPROOF_TABLE;
    while (*slot && *slot != hash) slot = tiltproof.written + (slot - tiltproof.written + 1) % TILTPROOF_TABLE;
    return *slot != hash && (*slot = hash);
}

#define TILTPROOF_MIXED(hash, more) ((((hash) ^ (hash) >> 29) + (more)) * 0x9e3779b97f4a7c15ULL)

static void tiltproof_finish(void) {
    tiltproof_word hash = tiltproof.probe + 1;
    char *at, *head = tiltproof.end + 1;
    for (at = tiltproof.text; *at; at++) hash = TILTPROOF_MIXED(hash, *at);
    if (tiltproof.probe == tiltproof.anchor) TILTPROOF_VISIT.key = TILTPROOF_MIXED(hash, tiltproof.depth) >> 1;
    if (!tiltproof.distinct || tiltproof_is_new(TILTPROOF_MIXED(hash, tiltproof.parent.key) | 1)) {
        long long numbers[] = {tiltproof.probe, tiltproof.probes[tiltproof.probe].passes, tiltproof.parent.number,
                               (long long) tiltproof.parent.key, (long long) TILTPROOF_VISIT.key};
        int index;
        tiltproof.end = head;
        for (index = 0; index < 5; index++) tiltproof_number(numbers[index]), tiltproof_add(index < 4 ? " " : "");
        tiltproof_put(head, tiltproof.log);
        tiltproof_write(tiltproof.text);
        tiltproof.probes[tiltproof.probe].is_logged = 1;
        tiltproof.lines++;
    }
}

/* Whether the next variable is one of those to show. */
static int tiltproof_wants(void) {
    if (!((tiltproof.mask >>= 1) & 1)) return 0;
    tiltproof_add("\t");
    return 1;
}

static void tiltproof_int(int number) {
    if (tiltproof_wants()) tiltproof_number(number);
}

/* Memory as it is, in the form {"#bytes":"HEX"}. */
static void tiltproof_memory(const volatile void *start, tiltproof_word size) {
    const volatile unsigned char *byte = (const volatile unsigned char *) start;
    if (!start || size > 8 * TILTPROOF_MOST_BYTES) tiltproof_add("null");
    else if (size == sizeof(int)) tiltproof_number(*(const volatile int *) start);
    else {
        tiltproof_add("{\"#bytes\":\"");
        for (size = size < TILTPROOF_MOST_BYTES ? size : TILTPROOF_MOST_BYTES; size--; byte++) {
            *tiltproof.end++ = "0123456789abcdef"[*byte >> 4];
            *tiltproof.end++ = "0123456789abcdef"[*byte & 15];
        }
        tiltproof_add("\"}");
    }
}

static void tiltproof_bytes(const volatile void *start, tiltproof_word size) {
    if (tiltproof_wants()) tiltproof_memory(start, size);
}
#define TILTPROOF_BYTES(start, count) tiltproof_bytes(start, count * sizeof *start)

#ifndef __cplusplus
#define TILTPROOF_ITEMS TILTPROOF_BYTES
#define TILTPROOF_VARIABLE(name) tiltproof_bytes(&name, sizeof name)
#else
#define TILTPROOF_ITEMS tiltproof_array
#define TILTPROOF_VARIABLE tiltproof_variable

/* Of the overloads that compile for a type, the one of the highest rank is taken. */
template <int N> struct tiltproof_rank : tiltproof_rank<N - 1> {};
template <> struct tiltproof_rank<0> {};
template <class T> void tiltproof_show(const T &value);

template <class T> void tiltproof_items(const T &items, tiltproof_word count) {
    char *start = tiltproof.end;
    tiltproof_word at = 0;
    tiltproof_add("[");
    for (; at < count && count <= TILTPROOF_MOST_VALUES && tiltproof.end - start < 4 * TILTPROOF_MOST_VALUES; at++) {
        if (at) tiltproof_add(",");
        tiltproof_show(items[at]);
    }
    tiltproof_add("]");
    if (at == count) return;
    tiltproof.end = start;
    tiltproof_add("{\"#size\":"), tiltproof_number(count), tiltproof_add(",\"#first\":");
    tiltproof_show(items[0]);
    tiltproof_add("}");
}

#define TILTPROOF_MEMBER(name) \
    template <class T> auto tiltproof_member_##name(const T &value, int) -> decltype((void) value.name) { \
        tiltproof_add("\"" #name "\":"), tiltproof_show(value.name), tiltproof_add(","); \
    } \
    template <class T> void tiltproof_member_##name(const T &, long) {}
TILTPROOF_MEMBERS(TILTPROOF_MEMBER)

/* The members that the source names. A class that has none, such as a tuple, is shown as memory. */
template <class T> void tiltproof_as(const T &value, tiltproof_rank<1>, int T::* = 0) {
    char *start = tiltproof.end;
    tiltproof_add("{");
#define TILTPROOF_SHOW_MEMBER(name) tiltproof_member_##name(value, 0);
    TILTPROOF_MEMBERS(TILTPROOF_SHOW_MEMBER)
    if (tiltproof.end > start + 1) tiltproof.end[-1] = '}';
    else tiltproof.end = start, tiltproof_memory(sizeof value <= 40 ? &value : 0, sizeof value);
}
template <class T> void tiltproof_as(const T &, tiltproof_rank<0>) { tiltproof_add("null"); }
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

template <class T> void tiltproof_variable(const T &value) {
    if (tiltproof_wants()) tiltproof_show(value);
}
template <class T> void tiltproof_array(T *items, tiltproof_word count) {
    if (tiltproof_wants()) items ? tiltproof_items(items, count) : tiltproof_add("null");
}
#endif
#endif
